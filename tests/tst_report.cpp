#include "control/files.h"
#include "control/library/load.h"
#include "report/cards.h"
#include "report/formats/csv.h"
#include "report/overview.h"
#include "report/sections/limits.h"
#include "support/examples.h"
#include "support/support.h"
#include "text/findings.h"

using namespace clmemlab;

class ReportTest : public QObject
{
    Q_OBJECT

private slots:
    void csvIsTidy()
    {
        const QStringList rows = QString(toCsv(exampleRun())).split("\r\n");
        QCOMPARE(rows[0], "run,device,driver,variant,experiment,memory,metric,series,size_bytes,at,"
                          "value,low,high,unit,status,detail");
        QCOMPARE(rows[1],
                 "example,Example GPU,1.0,,device,,reported_max_bytes,,,,4294967296,,,B,ok,");
        QCOMPARE(
            rows[3],
            "example,Example GPU,1.0,,single,buffer,verified_bytes,,,,2147483648,,,B,refused,\"a "
            "fixed wall: at 2147483649 B, "
            "clEnqueueNDRangeKernel (kernel fill) gave CL_MEM_OBJECT_ALLOCATION_FAILURE (-4)\"");
        QVERIFY(rows[4].contains(",single,svm-fine,finding.corruption,,,,1000,,,B,fault,"));
    }

    void formulasStayText()
    {
        QCOMPARE(csvText("=1+1"), "'=1+1");
        QCOMPARE(csvText(" @SUM(A1)"), "' @SUM(A1)");
        QCOMPARE(csvText("-O3"), "'-O3");
        QCOMPARE(csvText("+\"a\",b"), "\"'+\"\"a\"\",b\"");
        Run run = exampleRun();
        run.label = "=A1";
        run.trials.front().device.name = "@B2";
        QVERIFY(toCsv(run).contains("\r\n'=A1,'@B2,"));
    }

    void driverTextCannotSteerATerminalOrASentence()
    {
        Run run = exampleRun();
        run.trials.front().device.name = "%2 \x1b[2J";
        QVERIFY(toPlainText(summaryPage(run)).startsWith("%2 [2J, driver 1.0"));
    }

    void theHeadlineComparesWithTheClaim()
    {
        const auto sentence = [](Bytes verified, Status status) {
            Trial trial = exampleRun().trials.front();
            trial.samples.front().value = verified.real();
            trial.samples.front().status = status;
            return singleSentence(trial);
        };
        QCOMPARE(sentence(2_GiB, Status::Refused),
                 "One buffer holds 2 GiB, 50.0 % of the reported 4 GiB.");
        QCOMPARE(sentence(4_GiB, Status::Refused), "One buffer holds 4 GiB, exactly as reported.");
        QCOMPARE(sentence(4_GiB - 1_B, Status::Refused),
                 "One buffer holds 3.99 GiB, 1 B less than reported.");
        QCOMPARE(sentence(7_GiB, Status::Refused),
                 "One buffer holds 7 GiB, 1.75 times the reported 4 GiB.");
        QCOMPARE(sentence(1_GiB, Status::Budget), "One buffer holds at least 1 GiB: the limit was "
                                                  "not reached. The driver reports 4 GiB.");
    }

    void belowReportedNeedsARepeatWithMemoryToSpare()
    {
        const Trial trial = exampleRun().trials.front();
        QCOMPARE(findingNames(trial), "corruption below-reported late-failure");
        Trial crowded = trial;
        crowded.attempts[2].deviceFree = 2_GiB + 8_MiB;
        QCOMPARE(findingNames(crowded), "corruption late-failure");
        crowded.samples.front().reason = Reason::FreeMemory;
        QCOMPARE(unexplainedLimits(crowded), "single buffer gave less than reported, which is not "
                                             "blamed on the driver: no more memory was free.");
        QCOMPARE(unexplainedLimits(trial), "");
    }

    void aMergedCardKeepsTheEvidenceOfEveryKind()
    {
        Trial trial = exampleRun().trials.front();
        Attempt late = trial.attempts.front();
        late.subject.kind = MemoryKind::UseHostPtr;
        late.step.size = 5_GiB;
        trial.attempts.push_back(late);
        trial.samples.push_back({.subject = late.subject,
                                 .metric = "verified_bytes",
                                 .value = (4_GiB).real(),
                                 .status = Status::Refused,
                                 .cause = trial.attempts.size() - 1});
        const FindingCard card = findingCards(trial).at(1);
        QCOMPARE(card.evidence.last(), "Finding: below-reported, late-failure");
        QCOMPARE(card.evidence.size(), 4);
        VERIFY_HAS(card.evidence.at(1), "single use-host-ptr: at 5368709120 B");
    }

    void badFilesNameTheirCause()
    {
        const QByteArray good = toJson(exampleRun());
        const std::map<QString, QByteArray> files{
            {"cut short", good.left(good.size() / 2)},
            {"not a clmemlab run", "{\"format\": \"other\"}"},
            {"not a clmemlab", QByteArray(100'000, '[') + QByteArray(100'000, ']')},
            {"format version 2", QByteArray(good).replace("\"version\": 1,", "\"version\": 2,")},
            {".trials[0].device.reported_max_bytes must be a whole number",
             QByteArray(good).replace("4294967296", "-1")}};
        const Folder folder;
        for (const auto &[cause, content] : files) {
            folder.write("run.json", content);
            const auto run = loadRun(folder.path("run.json"));
            QVERIFY2(!run && run.error().contains(cause), qPrintable(cause));
        }
        QVERIFY(QFile::resize(folder.path("run.json"), qint64{1} << 32U));
        QVERIFY(loadRun(folder.path("run.json")).error().contains("at most 64 MiB"));
        QVERIFY(loadRun(folder.path("none.json")).error().contains("No such file"));
    }
};

QTEST_GUILESS_MAIN(ReportTest)
#include "tst_report.moc"
