#include "core/data/file_io/atomic_file.h"
#include "tests/core/data/import_helpers.h"
#include "tests/support/read_file.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace attrition::data {
namespace {

class AtomicFileTest : public testing::Test {
protected:
    QTemporaryDir directory;
    OutputFile output{directory.filePath("report.pdf"), "%PDF-"};
};

TEST_F(AtomicFileTest, ShortWritePreservesExistingFile) {
    writeFileAtomically(output, "%PDF-previous");
    rlimit originalLimit{};
    ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &originalLimit), 0);
    // Below and above the size of QFile's write buffer.
    for (const qsizetype size : {2'000, 200'000}) {
        std::string error;
        {
            const auto originalHandler = std::signal(SIGXFSZ, SIG_IGN);
            const rlimit limit{1'000, originalLimit.rlim_max};
            setrlimit(RLIMIT_FSIZE, &limit);
            const auto restoreLimit = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &originalLimit);
                std::signal(SIGXFSZ, originalHandler);
            });
            error = captureUserError([&] { writeFileAtomically(output, QByteArray(size, 'x')); });
        }
        EXPECT_THAT(error, testing::HasSubstr("could not be saved"));
        EXPECT_EQ(test::readFile(output.path), "%PDF-previous");
        EXPECT_EQ(QDir(directory.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }
}

TEST_F(AtomicFileTest, OverwritesOnlyEmptyOrSameFormatFile) {
    writeFileAtomically({output.path}, "");
    writeFileAtomically(output, "%PDF-first");
    writeFileAtomically(output, "%PDF-second");
    EXPECT_EQ(test::readFile(output.path), "%PDF-second");

    writeFileAtomically({output.path}, "id,pay");
    EXPECT_THAT(captureUserError([&] { writeFileAtomically(output, "%PDF-third"); }),
                testing::HasSubstr("another format"));
    EXPECT_EQ(test::readFile(output.path), "id,pay");
}

TEST_F(AtomicFileTest, ReportsReadOnlyDirectory) {
    QFile::setPermissions(directory.path(), QFile::ReadOwner | QFile::ExeOwner);
    // Root may write anywhere, and access() checks the real user ID.
    const uid_t originalUser = getuid();
    constexpr uid_t unprivilegedUser = 65'534;
    constexpr auto unchanged = static_cast<uid_t>(-1);
    ASSERT_EQ(setreuid(originalUser == 0 ? unprivilegedUser : unchanged, unchanged), 0);
    const std::string error = captureUserError([&] { writeFileAtomically(output, "%PDF-"); });
    ASSERT_EQ(setreuid(originalUser, unchanged), 0);
    EXPECT_THAT(error, testing::HasSubstr("read-only"));
}

} // namespace
} // namespace attrition::data
