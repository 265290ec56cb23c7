#include "core/workforce/lexicon/column_name_patterns.h"
#include "tests/support/staff_table_builder.h"

#include <gmock/gmock.h>

namespace attrition::workforce {
namespace {

TEST(Languages, RecogniseTheColumnsOfAStaffTable) {
    // The names of the ID, hire date, exit date, exit reason and status; then active, absent and left.
    for (const QString& line : QStringList{
             "Nº de empleado|Fecha de alta|Fecha de cese|Causa de cese|Situación|Alta|Baja médica|Baja",
             "Mitarbeiter-Nr.|Firmeneintritt|Austritt|Kündigungsgrund|Status|aktiv|Inaktiv "
             "(Elternzeit)|ausgetreten",
             "Matrícula|Data de admissão|Data de demissão|Motivo da saída|Situação|Ativo|Afastado|Desligado",
             "N° salarié|Date d'embauche|Date de sortie|Motif de départ|Statut|Actif|Inactif - congé "
             "parental|Sorti"}) {
        SCOPED_TRACE(line.toStdString());
        const QStringList words = line.split(u'|');
        StaffTableBuilder builder =
            StaffTableBuilder::makeDefault().removeColumn("EmployeeID").removeColumn("Status");
        builder.addNumericColumn(words[0], [](int row) { return 97 * row; })
            .addColumn(words[1], [](int row) { return StaffTableBuilder::formatDay(row); })
            .addColumn(words[2],
                       [](int row) {
                           return StaffTableBuilder::isLeaver(row) ? StaffTableBuilder::formatDay(row + 9)
                                                                   : "";
                       })
            .addRandomColumn(words[3], {"a", "b"});
        const InferredDataset dataset(builder);
        EXPECT_TRUE(names::matchesEmployeeIdName(TokenizedText(words[0])));
        EXPECT_EQ(dataset[words[1]].semanticType, SemanticType::HireDate);
        EXPECT_EQ(dataset[words[2]].exclusion, ExclusionReason::Outcome);
        EXPECT_EQ(dataset[words[3]].exclusion, ExclusionReason::TargetLeakage);
        const InferredDataset statusDataset(builder.removeColumn(words[2]).addColumn(
            words[4], [&](int row) { return words[StaffTableBuilder::isLeaver(row) ? 7 : 5 + row % 2]; }));
        EXPECT_EQ(statusDataset.schema.outcome.value().exitValues, QStringList{words[7]});
    }
}

TEST(Languages, RecogniseEverySpecialCategory) {
    for (const char* name : {"Union member",
                             "Country of birth",
                             "Native language",
                             "Prior convictions",
                             "Party affiliation",
                             "Fingerprint",
                             "Dernek Üyesi",
                             "Adli Sicil Kaydı",
                             "Memleketi",
                             "Afiliación sindical",
                             "Antecedentes penales",
                             "Días de baja",
                             "Estado civil",
                             "Gewerkschaftsmitglied",
                             "Geburtsort",
                             "Krankheitstage",
                             "Schwerbehinderung",
                             "Naturalidade",
                             "Raça/Cor",
                             "Lieu de naissance",
                             "Casier judiciaire",
                             "Nombre d'enfants"}) {
        EXPECT_TRUE(names::matchesSensitiveName(TokenizedText(name))) << name;
    }
}

TEST(Languages, ShortWordsDoNotCollide) {
    for (const char* text :
         {"Credit union", "Third party", "Krankenhaus", "Depart Code", "Kündigungsfrist", "Grundgehalt",
          "Absences", "Date of birth", "Fecha de nacimiento", "Hora de salida", "Part time"}) {
        const TokenizedText name(text);
        EXPECT_FALSE(names::matchesSensitiveName(name) || names::matchesExitRelatedName(name)) << text;
    }
    EXPECT_FALSE(inferOutcome(StaffTableBuilder::makeDefault()
                                  .removeColumn("Status")
                                  .addRandomColumn("Carga", {"Alta", "Baja"})
                                  .buildTable()));
}

TEST(SensitiveColumns, SharedPlaceholderDoesNotMakeAProxy) {
    for (const char* placeholder : {"", "Prefer not to say", "Onbekend"}) {
        const InferredDataset dataset(
            StaffTableBuilder::makeDefault()
                .addColumn("Sex",
                           [&](int row) { return row % 21 == 0  ? placeholder
                                                 : row % 3 == 0 ? "F"
                                                                : "M"; })
                .addColumn("Employer", [&](int row) { return row % 21 == 0 ? placeholder : "Head office"; }));
        EXPECT_FALSE(dataset["Employer"].isSensitive) << placeholder;
    }
}

} // namespace
} // namespace attrition::workforce
