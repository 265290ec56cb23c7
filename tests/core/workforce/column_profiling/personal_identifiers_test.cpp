#include "core/workforce/column_profiling/identifier_patterns.h"
#include "core/workforce/column_profiling/personal_identifiers.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/staff_table_builder.h"

#include <gmock/gmock.h>

namespace attrition::workforce {
namespace {

// `pattern` has a placeholder for three digits, which take `distinctCount` values in 200 rows.
PersonalIdentifier detectInColumn(const QString& name, const QString& pattern, int distinctCount = 200) {
    StaffTableBuilder builder = StaffTableBuilder::makeEmpty(200);
    builder.addColumn(name, [&](int row) { return pattern.arg(100 + 3 * (row % distinctCount)); });
    return detectPersonalIdentifier(builder.buildTable().columns.front());
}

TEST(IdentifierPatterns, VerifyCheckDigits) {
    EXPECT_TRUE(isIban("GB82 WEST 1234 5698 7654 32"));
    EXPECT_FALSE(isIban("GB83 WEST 1234 5698 7654 32"));
    for (QString id :
         {"10000000146", "52998224725", "86095742719", "1 84 12 76 451 089 46", "12345678Z", "X1234567L"}) {
        EXPECT_TRUE(isNationalId(id)) << id.toStdString();
        id[3] = QChar(id[3].unicode() ^ 1);
        EXPECT_FALSE(isNationalId(id)) << id.toStdString();
    }
}

TEST(PersonalIdentifiers, AreRecognizedByPatternUnderAnyName) {
    using enum PersonalIdentifier;
    for (const auto& [pattern, expected] :
         std::vector<std::pair<QString, PersonalIdentifier>>{{"Ana <ana%1@firma.com.br>", Email},
                                                             {"+49 30 5550%1", Phone},
                                                             {"0532 %1 44 55", Phone},
                                                             {"(11) 98765-4%1", Phone},
                                                             {"415-555-0%1", Phone},
                                                             {"%1-45-6789", NationalId},
                                                             {"QQ 12 3%1", None},
                                                             {"%1 Mill Road", Address},
                                                             {"Lindenstraße %1", Address},
                                                             {"Gül Sok. No %1 Kadıköy", Address},
                                                             {"Rua das Flores %1", Address},
                                                             {"41022000%1", None},
                                                             {"0000000%1", None},
                                                             {"Store %1", None}}) {
        EXPECT_EQ(detectInColumn("Field", pattern), expected) << pattern.toStdString();
    }
}

TEST(PersonalIdentifiers, AreRecognizedByNameInSixLanguages) {
    using enum PersonalIdentifier;
    for (const auto& [names, expected] : std::vector<std::pair<QStringList, PersonalIdentifier>>{
             {{"Bank Account", "Hesap No", "Cuenta bancaria", "Kontonummer", "Conta corrente", "RIB"},
              BankAccount},
             {{"Passport No", "T.C. Kimlik No", "DNI", "Steuer-ID", "CPF", "N° de sécurité sociale"},
              NationalId},
             {{"Mobile", "Cep", "Teléfono", "Handynummer", "Telemóvel", "Portable"}, Phone}}) {
        for (const QString& name : names) {
            EXPECT_EQ(detectInColumn(name, "5550000%1", 40), expected) << name.toStdString();
        }
    }
    for (const char* name : {"Home Address", "İkametgah", "Domicilio", "Anschrift", "Endereço", "Adresse"}) {
        EXPECT_EQ(detectInColumn(name, "Block %1 Flat 2", 40), Address) << name;
    }
}

TEST(PersonalIdentifiers, ExcludeAmountsAndSharedValues) {
    using enum PersonalIdentifier;
    EXPECT_EQ(detectInColumn("Phone allowance", "1200%1"), None);
    EXPECT_EQ(detectInColumn("Social security contribution", "12%1.25"), None);
    EXPECT_EQ(detectInColumn("Account", "7700%1", 6), None);
    EXPECT_EQ(detectInColumn("Address", "%1 Mill Road", 6), None);
    EXPECT_EQ(detectInColumn("Employee ID", "0410220%1"), None);
}

TEST(PersonalIdentifiers, AreTheIdOnlyIfNothingElseIsAndNeverAFeature) {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault();
    builder.addColumn("SSN", [](int row) { return QString("%1-45-6789").arg(100 + row); });
    const InferredDataset withId(builder);
    EXPECT_EQ(withId.table.getColumn(withId.schema.employeeIdColumn.value()).name, "EmployeeID");
    EXPECT_THAT(findNoticeText(withId.schema.notices, "personal-data"), testing::HasSubstr("SSN"));
    EXPECT_THROW(includeColumn(withId.table, withId.schema, withId.getColumnIndex("SSN")), UserError);

    const InferredDataset withoutId(builder.removeColumn("EmployeeID"));
    EXPECT_TRUE(isEmployeeIdWithheld(withoutId.table, withoutId.schema));
    EXPECT_THAT(findNoticeText(withoutId.schema.notices, "personal-id"), testing::HasSubstr("SSN"));
}

} // namespace
} // namespace attrition::workforce
