// Nothing is lost: not to a full disk, a pipe, a careless -o, or a newer release.
#include "control/files.h"
#include "control/library/library.h"
#include "control/library/load.h"
#include "model/protocol.h"
#include "model/runfile.h"
#include "report/formats/csv.h"
#include "support/examples.h"
#include "support/support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace clmemlab;

namespace {

// That column is for people, and its words may get better. Whether a row has any may not change.
QString withoutDetail(const QByteArray &csv)
{
    static const QRegularExpression detail(
        ",(ok|refused|corrupted|crashed|hung|budget|unsupported|cancelled|fault|note),[^\r]+");
    return QString(csv).replace(detail, ",\\1,words");
}

// Whether every value of `part` is in `whole`, in the same place.
bool holdsAllOf(const QJsonValue &whole, const QJsonValue &part)
{
    if (part.isObject())
        return std::ranges::all_of(part.toObject().keys(), [&](const QString &key) {
            return key == "findings" || holdsAllOf(whole[key], part[key]);
        });
    if (!part.isArray())
        return whole == part;
    bool holds = whole.toArray().size() == part.toArray().size();
    for (qsizetype index = 0; holds && index < part.toArray().size(); ++index)
        holds = holdsAllOf(whole[index], part[index]);
    return holds;
}

QStringList keptFiles(const QString &pattern)
{
    return QDir(libraryFolder()).entryList({pattern}, QDir::Files);
}

Finished inShell(const QString &line)
{
    return runProgram({dataFile("format-1")}, {"bash", "-c", "cd \"$1\"; \"$0\" " + line});
}

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

    std::optional<FreshHome> m_home;

private slots:
    void anOutputThatIsAPipeIsRefusedAndStaysOne()
    {
        const Folder folder;
        QCOMPARE(QProcess::execute("mkfifo", {folder.path("a.csv")}), 0);
        QCOMPARE(runProgram({"export", "reference:h100", "-o", folder.path("a.csv")}).status, 1);
        QVERIFY(std::filesystem::is_fifo(folder.path("a.csv").toStdString()));
    }
    void init() { m_home.emplace(); }

    void whatTheFirstReleaseSavedOpensWhole_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"everything.json", "faults.json", "fit.json", "imported.json",
                                 "killed.json", "killed.journal"})
            QTest::newRow(file) << dataFile("format-1/") + file;
    }

    void whatTheFirstReleaseSavedOpensWhole()
    {
        QFETCH(const QString, file);
        const QString stem = file.section('.', 0, -2);
        const Run run = loadRun(file).value();
        QVERIFY(holdsAllOf(QJsonDocument::fromJson(toJson(run)).object(),
                           QJsonDocument::fromJson(contentOfFile(stem + ".json")).object()));
        QCOMPARE(withoutDetail(toCsv(run)), withoutDetail(contentOfFile(stem + ".csv")));
    }

    void aFieldThatIsLeftOutHasItsDefault()
    {
        const QByteArray file = toJson(exampleRun());
        const auto without = [&](const char *key) {
            return readRunFile(QByteArray(file).replace(key, "\"unknown\"").toStdString());
        };
        QCOMPARE(without("\"timeout_seconds\"").value().plan.timeout, Plan().timeout);
        QCOMPARE(without("\"address_bits\"").value().trials.at(0).device.addressBits, 64U);
        QCOMPARE(without("\"status\"").error().detail,
                 ".trials[0].samples[0].status must be a value");
    }

    void aJournalNamesItsEventsAndRefusesUnknownOnes()
    {
        const std::string start = toJournalStart(exampleRun());
        std::string entry = toJournalEntry(JobDone{});
        QCOMPARE(readJournal(start + entry).value().trials.at(0).jobsDone, 2U);
        entry.replace(entry.find("job-done"), 3, "nap");
        QVERIFY(!readJournal(start + entry));
        // Nesting with no end is a torn frame.
        const std::string deep(1U << 20U, '\x81');
        QVERIFY(readJournal(start + std::string("\0\0\x10\0", 4) + deep));
    }

    void aFullDiskKeepsTheOldFile_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("name");
        const QString everything = dataFile("format-1/everything.json");
        for (const char *extension : {"json", "csv", "md", "png", "svg", "pdf", "zip"})
            QTest::addRow("export %s", extension)
                << "export " + everything << QString("a.") + extension;
        QTest::newRow("export c") << "export " + dataFile("format-1/faults.json") << "a.c";
        for (const char *extension : {"csv", "png"})
            QTest::addRow("compare %s", extension)
                << "compare reference:pocl " + everything << QString("a.") + extension;
        for (const char *extension : {"bin", "txt", "csv"})
            QTest::addRow("inspect %s", extension)
                << "inspect --size 16K --length 16K" << QString("a.") + extension;
    }

    void aFullDiskKeepsTheOldFile()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, name);
        const auto writesNoFiles = onOclgrind();
        const Folder folder;
        const QStringList arguments = words(command) << "-o" << folder.path(name);

        folder.write(name, "old");
        const Finished full = runProgram(arguments, words("prlimit --fsize=4097"));
        QCOMPARE(full.status, 1);
        VERIFY_HAS(full.err, "File too large");
        QCOMPARE(folder.read(name), "old");
        QCOMPARE(folder.names(), QStringList{name});
    }

    void aFullDiskKeepsTheJournal()
    {
        const auto writesNoFiles = onOclgrind();
        const QStringList run = words("run --experiment single,chunked --budget 24K --chunk 4K");
        QCOMPARE(runProgram(run + QStringList{"--no-keep"}).status, 0);
        QVERIFY(!QFile::exists(libraryFolder()));
        const QStringList full = words("env --ignore-signal=XFSZ prlimit --fsize=8192");
        const Finished lost = runProgram(run, full);
        QCOMPARE(lost.status, 1);
        VERIFY_HAS(lost.err, "File too large");
        QCOMPARE(keptFiles("*.journal").size(), 1);
        QCOMPARE(keptFiles("*.json*"), QStringList());

        QCOMPARE(runProgram({"runs"}, words("prlimit --fsize=512")).status, 1);
        QCOMPARE(keptFiles("*.journal").size(), 1);
        const Finished listed = runProgram({"runs"});
        QCOMPARE(listed.status, 0);
        VERIFY_HAS(listed.out, "single,chunked partial");
        QCOMPARE(keptFiles("*.journal"), QStringList());
    }

    void aFullDiskIsNotTheDriversCrash()
    {
        const auto pocl = onPocl();
        const Finished run =
            runProgram(words("run --budget 1M --no-keep"), words("prlimit --fsize=8192"));
        QCOMPARE(run.status, 1);
        VERIFY_HAS(run.out, "no room on the disk");
        QVERIFY(!run.out.contains("Fault"));
    }

    void aHomeThatCannotBeWrittenCostsOnlyTheLibrary()
    {
        const auto pocl = onPocl();
        const ScopedEnvironment nowhere(Variables{{"XDG_DATA_HOME", "/proc/none"}});
        const Finished run = runProgram(words("run --experiment single --budget 1M"));
        QCOMPARE(run.status, 0);
        VERIFY_HAS(run.err, "This run is not kept");
    }

    void anInputIsNeverOverwritten()
    {
        const Folder folder;
        folder.write("a.json", toJson(exampleRun()));
        folder.write("data.bin", "data");
        QVERIFY(QFile::link(folder.path("a.json"), folder.path("link.csv")));
        for (const char *line : {"export %1a.json -o %1./a.json", "export %1a.json -o %1link.csv",
                                 "compare reference:pocl %1link.csv -o %1link.csv",
                                 "inspect --size 1K --load %1data.bin@16 -o %1data.bin"}) {
            const Finished refused = runProgram(words(QString(line).arg(folder.path() + '/')));
            QCOMPARE(refused.status, 2);
            VERIFY_HAS(refused.err, "is also read");
        }
        QCOMPARE(folder.read("a.json"), toJson(exampleRun()));
        QCOMPARE(folder.read("data.bin"), "data");
    }

    void aPipeIsReadOnce()
    {
        const Folder folder;
        QCOMPARE(
            inShell("compare everything.json killed.journal -o " + folder.path("a.csv")).status, 0);
        QCOMPARE(inShell("compare <(cat everything.json) <(cat killed.journal) -o "
                         + folder.path("b.csv"))
                     .status,
                 0);
        QVERIFY(
            folder.read("a.csv").startsWith(contentOfFile(dataFile("format-1/everything.csv"))));
        QCOMPARE(folder.read("b.csv"), folder.read("a.csv"));
    }

    void keptRunsAreListedExportedAndDeleted()
    {
        QVERIFY(isLibraryWritable());
        Run run = exampleRun();
        for (const int age : {1, 10, 100}) {
            run.id = "aged-" + std::to_string(age);
            run.started =
                QDateTime::currentDateTimeUtc().addDays(-age).toString(Qt::ISODate).toStdString();
            QVERIFY(storeInLibrary(run));
        }
        const auto listed =
            QJsonDocument::fromJson(runProgram({"runs", "--json"}).out.toUtf8())["runs"];
        QCOMPARE(listed.toArray().size(), 3);
        QCOMPARE(listed[0]["faults"].toArray(), QJsonArray({"corruption", "below-reported"}));
        const Folder folder;
        QCOMPARE(runProgram({"export", "aged-10", "-o", folder.path("a.csv")}).status, 0);
        QVERIFY(folder.read("a.csv").contains("aged-10,Example GPU"));

        QVERIFY(writeWhole(libraryFolder() + "/damaged.json", "{"));
        QCOMPARE(runProgram(words("runs --older-than 30")).status, 1);
        QCOMPARE(keptFiles("*"), words("aged-1.json aged-10.json damaged.json"));
        QCOMPARE(runProgram(words("runs --remove ../runs/aged-1")).status, 1);
        QCOMPARE(runProgram(words("runs --older-than -1")).status, 2);
        QCOMPARE(runProgram(words("runs --remove damaged")).status, 0);
        QCOMPARE(runProgram(words("runs --remove aged-1")).status, 0);
        QCOMPARE(keptFiles("*"), words("aged-10.json"));
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "tst_files.moc"
