// Never a false pass, and never a false fault.
#include "control/library/load.h"
#include "lab/steadiness.h"
#include "report/comparison/comparison.h"
#include "report/comparison/loading.h"
#include "report/formats/csv.h"
#include "report/formats/markdown.h"
#include "report/overview.h"
#include "support/examples.h"
#include "support/support.h"

#include <rapidcheck.h>

#include <thread>

using namespace clmemlab;

namespace {

std::vector<Digest> digestsOfAll(const std::vector<Run> &runs)
{
    QList<Selected> files;
    for (const Run &run : runs)
        files << Selected{.run = std::make_shared<const Run>(run)};
    return loadDigests(files).digests;
}

std::optional<bool> regresses(const Run &before, const Run &after)
{
    return hasRegression(digestsOfAll({before, after}), usualTolerance);
}

Sample peak(double value, std::optional<Steadiness> steadiness)
{
    return {.series = "peak", .value = value, .unit = Unit::Rate, .steadiness = steadiness};
}

constexpr std::optional<bool> yes = true;
constexpr std::optional<bool> no = false;

} // namespace

class RegressionTest : public QObject
{
    Q_OBJECT

private slots:
    void aDeviceThatIsMerelyNewIsNoRegression()
    {
        const Run before = loadRun(dataFile("format-1/healthy-a.json")).value();
        Run after = before;
        Device &small = after.trials.emplace_back(before.trials.front()).device;
        small.name = "A smaller one";
        small.maxAllocation = small.globalSize = 1_MiB;
        QCOMPARE(regresses(before, after), no);
        after.trials.erase(after.trials.begin());
        QCOMPARE(regresses(before, after), yes);
    }

    void theSecondCardOfOneNameIsRepeatedByItsNumber()
    {
        const Device card{.name = "Twin"};
        const Run run{.trials = {{.device = card}, {.device = card}}};
        QVERIFY(repeatCommand(run, run.trials[1], {}).contains("--device 'Twin #2'"));
        const std::vector<Target> targets{{.device = card},
                                          {.device = {.name = "Twin", .driver = "second"}}};
        QCOMPARE(matchingTargets(targets, "Twin #2").at(0).device.driver, "second");
    }

    void aNewFaultInAnExperimentWithoutSizesIsOne()
    {
        Run before = loadRun(dataFile("format-1/healthy-a.json")).value();
        before.trials.front().attempts.push_back({.subject = {"sharing", MemoryKind::SvmFine},
                                                  .step = {"verified_nodes"},
                                                  .outcome = {},
                                                  .finished = true});
        Run after = before;
        after.trials.front().attempts.back().outcome.status = Status::Crashed;
        QCOMPARE(regresses(before, after), yes);
    }

    void theLargestSizeStandsForASweepInAnyOrder()
    {
        Run run{.trials = {{}}};
        for (const Bytes size : {256_MiB, 4_KiB, 64_MiB})
            run.trials.front().samples.push_back(
                sampleOf(catalogue::Transfer::upload, {.size = size, .value = 1}));
        QCOMPARE(digestsOfAll({run}).at(0).figures.samples.back().size, 256_MiB);
    }

    void savedPairs_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        QTest::newRow("healthy") << "%1healthy-a.json %1healthy-b.json" << 0 << "Not judged in 2.";
        QTest::newRow("a lost kind") << "%1with-svm.json %1svm-gone.json --tolerance 90" << 3
                                     << "single svm-fine at least 64 MiB not offered";
        QTest::newRow("unfinished")
            << "%1with-svm.json %1partial.json --tolerance 90" << 125 << "is unfinished";
        QTest::newRow("an unfinished baseline")
            << "%1partial.json %1with-svm.json" << 125 << "is unfinished";
    }

    void savedPairs()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, says);
        const Finished compared = runProgram(
            words("compare --fail-on regression " + arguments.arg(dataFile("format-1/"))));
        QTEST(compared.status, "status");
        VERIFY_HAS(compared.out, says);
    }

    void aReportedMaximumThatFellRegresses()
    {
        const Run before = loadRun(dataFile("format-1/with-svm.json")).value();
        Run after = before;
        QCOMPARE(regresses(before, after), no);
        after.trials[0].device.maxAllocation = 128_MiB;
        QCOMPARE(regresses(before, after), yes);
    }

    void cardsOfOneNameAreToldApart()
    {
        Run run = exampleRun();
        run.trials.push_back(run.trials[0]);
        run.trials[1].samples[0].value = (1_GiB).real();
        QCOMPARE(regresses(run, run), no);

        run.trials[0].device.pciAddress = "0000:01:00.0";
        run.trials[1].device.pciAddress = "0000:02:00.0";
        Run later = run;
        std::swap(later.trials[0], later.trials[1]);
        QCOMPARE(regresses(run, later), no);
        later.trials.pop_back();
        QCOMPARE(regresses(run, later), std::nullopt);
    }

    void aLimitThatFreeMemorySetNeverRegresses()
    {
        Run after = exampleRun();
        Sample &limit = after.trials[0].samples[0];
        limit.value = (1_GiB).real();
        QCOMPARE(regresses(exampleRun(), after), yes);
        limit.reason = Reason::FreeMemory;
        QCOMPARE(regresses(exampleRun(), after), std::nullopt);

        // With no counter, an odd limit may be anybody's.
        limit.reason.reset();
        for (Attempt &attempt : after.trials[0].attempts) {
            attempt.deviceFree.reset();
            attempt.step.size = 1000_MiB;
        }
        QCOMPARE(regresses(exampleRun(), after), std::nullopt);
    }

    void onlySteadySpeedsAreJudgedClosely()
    {
        QVERIFY(rc::check([] {
            const std::vector<std::optional<Steadiness>> all{std::nullopt, Steadiness::Steady,
                                                             Steadiness::Disturbed};
            const auto before = *rc::gen::elementOf(all);
            const auto after = *rc::gen::elementOf(all);
            const double slowdown =
                *rc::gen::resize(100, rc::gen::inRange(120, 1000)) / 100.0 + 0.001;
            const bool judged = slowdown > 3 || (before == Steadiness::Steady && after == before);
            RC_ASSERT((rankOf(peak(100, before), peak(100 / slowdown, after), 0.1)
                       == (judged ? Rank::Worse : Rank::NotJudged)));
            RC_ASSERT((rankOf(peak(100 / slowdown, after), peak(100, before), 0.1)
                       == (judged ? Rank::Better : Rank::NotJudged)));
        }));
    }

    void aFigureIsSteadyWhenItsTurnsAgreeUndisturbed()
    {
        const Sample first = peak(100, {});
        QCOMPARE(withAnotherTurn(first, peak(102, {}), true).steadiness, Steadiness::Steady);
        QCOMPARE(withAnotherTurn(first, peak(102, {}), false).steadiness, std::nullopt);
        QCOMPARE(withAnotherTurn(first, peak(80, {}), true).steadiness, Steadiness::Disturbed);
        QCOMPARE(withAnotherTurn(first, peak(93, {}), true).steadiness, std::nullopt);
        const Sample crowded = withAnotherTurn(first, peak(100, Steadiness::Disturbed), true);
        const Sample third = withAnotherTurn(crowded, peak(101, {}), true);
        QCOMPARE(third.steadiness, Steadiness::Disturbed);
        QCOMPARE(third.value, 100);
    }

    void busyCoresAreSeenAndSaidEverywhere()
    {
        const auto pocl = onPocl();
        std::vector<std::jthread> busy(std::size_t{std::thread::hardware_concurrency()} * 2);
        for (std::jthread &thread : busy)
            thread = std::jthread([](const std::stop_token &stop) {
                while (!stop.stop_requested())
                    ;
            });
        const Run run = measureRun({.kinds = {MemoryKind::Buffer}, .budget = 64_MiB});
        busy.clear();
        QCOMPARE(sampleIn(run.trials.at(0), "bandwidth", "read").steadiness, Steadiness::Disturbed);
        VERIFY_HAS(toCsv(run), "GB/s,ok,\"disturbed;");
        VERIFY_HAS(toPlainText(overviewPage(run, run.trials.at(0))), "GB/s (disturbed)");
        VERIFY_HAS(toPlainText(summaryPage(run)), ", disturbed)");
        VERIFY_HAS(toPlainText(comparisonPage(digestsOfAll({run, run}))), "GB/s (disturbed)");
    }

    void aGuestIsToldFromARealMachine()
    {
        const Folder machine;
        machine.write("proc/cpuinfo", "processor\t: 0\nflags\t\t: fpu sse2\n");
        QVERIFY(!isVirtualMachine(machine.root()));
        machine.write("proc/cpuinfo", "processor\t: 0\nflags\t\t: fpu hypervisor sse2\n");
        QVERIFY(isVirtualMachine(machine.root()));
    }

    void kindsTakeTurns()
    {
        const Trial trial =
            measureQuirk("", {.kinds = {MemoryKind::Buffer, MemoryKind::SvmFine}, .budget = 8_MiB});
        QStringList order;
        for (const Attempt &attempt : trial.attempts)
            if (attempt.step.name.starts_with("read peak"))
                order << qText(nameOf(attempt.subject.kind.value_or(MemoryKind::SvmSystem)));
        QCOMPARE(order.join(' '), "buffer svm-fine buffer svm-fine buffer svm-fine");
        QCOMPARE(sampleIn(trial, "bandwidth", "read").turns.size(), 3U);
    }
};

QTEST_GUILESS_MAIN(RegressionTest)
#include "tst_regression.moc"
