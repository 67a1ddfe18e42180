#include "report/comparison/comparison.h"

#include "control/files.h"
#include "control/library/load.h"
#include "output/picture.h"
#include "report/formats/markdown.h"
#include "support/examples.h"
#include "support/support.h"

#include <QTextDocument>
#include <QXmlStreamReader>

using namespace clmemlab;

namespace {

Run runWithLimit(Bytes size, Status status)
{
    Run run = exampleRun();
    run.trials[0].attempts = {{.subject = {"single", MemoryKind::Buffer},
                               .step = {"verify", size},
                               .outcome = {},
                               .finished = true}};
    run.trials[0].samples = {{.subject = {"single", MemoryKind::Buffer},
                              .metric = "verified_bytes",
                              .value = size.real(),
                              .status = status}};
    return run;
}

} // namespace

class CompareTest : public QObject
{
    Q_OBJECT

private slots:
    void aRegressionIsALimitThatProvablyFell_data()
    {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("later"); // in GiB; negative for "at least"
        QTest::addColumn<int>("status");
        QTest::newRow("it fell") << 78 << 40 << 3;
        QTest::newRow("within the tolerance") << 78 << 75 << 0;
        QTest::newRow("it rose") << 40 << 78 << 0;
        QTest::newRow("only a smaller budget") << 78 << -40 << 125;
        QTest::newRow("a limit below what was verified") << -78 << 40 << 3;
        QTest::newRow("two budgets") << -78 << -40 << 125;
    }
    void aRegressionIsALimitThatProvablyFell()
    {
        QFETCH(const int, first);
        QFETCH(const int, later);
        const Folder folder;
        for (const auto &[name, size] : {std::pair{"a.json", first}, {"b.json", later}})
            folder.write(name,
                         toJson(runWithLimit(1_GiB * static_cast<std::uint64_t>(std::abs(size)),
                                             size < 0 ? Status::Budget : Status::Refused)));
        const Finished compared = runProgram(
            {"compare", folder.path("a.json"), folder.path("b.json"), "--fail-on", "regression"});
        QTEST(compared.status, "status");
        QCOMPARE(compared.out.count("▼"), compared.status == 3 ? 2 : 1);
    }

    void onlyWhatExceedsTheSpreadIsMarked()
    {
        const auto rate = [](double value, double spread) {
            return Sample{.series = "peak",
                          .value = value,
                          .low = value - spread,
                          .high = value + spread,
                          .unit = Unit::Rate,
                          .steadiness = Steadiness::Steady};
        };
        QCOMPARE(rankOf(rate(100, 20), rate(70, 15), 0.1), Rank::Same);
        QCOMPARE(rankOf(rate(100, 5), rate(70, 5), 0.1), Rank::Worse);
        const Metric &latency = catalogue::Latency::latency;
        QCOMPARE(rankOf(sampleOf(latency, {.value = 100}), sampleOf(latency, {.value = 30}), 0.1),
                 Rank::Better);
    }

    void findingsAndSetUpThatDifferAreNamed()
    {
        Run later = exampleRun();
        later.trials[0].device.driverBuild = "abc123";
        auto digests = digestsOf(runWithLimit(4_GiB, Status::Refused),
                                 runWithLimit(4_GiB, Status::Refused), true);
        digests.push_back(digestsOf(later, later, true).at(0));
        const QString text = toPlainText(comparisonPage(digests)).simplified();
        QVERIFY2(text.contains("below-reported buffer appeared")
                     && text.contains("Driver build abc123") && !text.contains("Debian"),
                 qPrintable(text));
        QVERIFY(!text.contains("corruption")); // the first run did not test that kind
        digests[0] = digestsOf(runWithLimit(1_GiB, Status::Budget),
                               runWithLimit(1_GiB, Status::Budget), true)
                         .at(0);
        QCOMPARE(hasRegression(digests, 0.1), std::nullopt); // nor that size
    }

    void oneBadFileDoesNotStopTheOthers()
    {
        const Folder folder;
        folder.write("bad.json", toJson(exampleRun()).left(500));
        const QStringList arguments{"compare", folder.path("bad.json"), "-o", folder.path("a.csv"),
                                    "-o",      folder.path("a.svg"),    "-o", folder.path("a.md")};
        const Finished compared = runProgram(arguments + referencePaths() + referencePaths()
                                             + QStringList(5, "reference:pocl"));
        QCOMPARE(compared.status, 1);
        QVERIFY(compared.err.contains("bad.json: it is cut short"));
        QVERIFY(folder.read("a.svg").contains("Share of global memory")
                && folder.read("a.md").contains("|--:|"));
        QCOMPARE(folder.read("a.csv").count("run,device,driver"), 1);
    }

    void namesStayTextInMarkdownAndSvg()
    {
        const QString name = "<b>x</b> | *y* [z](u) `c` &amp; _w_";
        Run run = exampleRun();
        run.trials[0].device.name = name.toStdString();
        QTextDocument document;
        document.setMarkdown(markdownReport(run));
        QCOMPARE_GE(document.toPlainText().count(name), 2);
        QVERIFY(!document.toHtml().contains("href") && !document.toHtml().contains("italic"));
        QXmlStreamReader svg(toSvg({{Paragraph{name}}}));
        QVERIFY(svg.readNextStartElement()
                && svg.readElementText(QXmlStreamReader::IncludeChildElements).contains(name)
                && !svg.hasError());
    }
};

QTEST_MAIN(CompareTest)
#include "tst_compare.moc"
