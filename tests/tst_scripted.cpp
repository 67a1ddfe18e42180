// What depends on time, and on when a worker is replaced, under a clock that the test moves.
#include "experiments/edges.h"
#include "report/curves.h"
#include "support/scripted.h"
#include "support/support.h"
#include "text/names.h"

#include <QRandomGenerator>

using namespace clmemlab;
using namespace clmemlab::catalogue;

namespace {

Plan spillPlan()
{
    Plan plan = planFor({"paging"}, 320_MiB);
    plan.chunk = 32_MiB;
    return plan;
}

// Without what the machine decides, and without the numbers of attempts, which count restarts.
QStringList figuresIn(const Trial &trial)
{
    QStringList lines;
    for (const Sample &sample : trial.samples) {
        const bool isCounter = isOf(sample.subject, Paging::entry) && sample.unit != Unit::Rate;
        lines << QStringList{kindText(sample.subject.kind),
                             qText(sample.metric),
                             qText(sample.series),
                             QString::number(sample.size.value_or(0_B).count),
                             QString::number(sample.at.value_or(0)),
                             qText(nameOf(sample.status)),
                             QString::number(isCounter ? 0 : sample.value.value_or(-1), 'g', 3)}
                     .join(' ');
    }
    return lines;
}

} // namespace

class ScriptedTest : public QObject
{
    Q_OBJECT

private slots:
    void aRestartAfterAnyStepGivesTheSameSamples_data()
    {
        QTest::addColumn<QByteArray>("name");
        for (const Experiment *experiment : experiments())
            QTest::newRow(std::string(experiment->name).c_str())
                << qText(experiment->name).toUtf8();
    }

    void aRestartAfterAnyStepGivesTheSameSamples()
    {
        QFETCH(const QByteArray, name);
        Plan plan =
            planFor({name.toStdString()}, 4_MiB, {MemoryKind::Buffer, MemoryKind::SvmCoarse});
        Script script;
        if (name.toStdString() == Fit::name)
            plan.volumes = {{.shape = {3'000'000}}};
        if (name.toStdString() == Edges::name)
            script.work = [](Lab &lab) {
                lab.begin(Edges::name, MemoryKind::Buffer);
                tryEdges(lab, MemoryKind::Buffer, std::array{1_MiB});
            };
        const Performance whole = perform(plan, script);
        QVERIFY(!whole.trial.samples.empty());
        // PoCL has no system SVM, so this one takes no step there.
        QVERIFY(name.toStdString() == Span::name || !measured(whole.trial.samples).empty());

        script.restartsAfter = [](int) { return true; };
        const Performance always = perform(plan, script);
        QCOMPARE(figuresIn(always.trial), figuresIn(whole.trial));
        QCOMPARE(always.workers, std::ssize(always.replays) + 1);

        QRandomGenerator random(1);
        script.restartsAfter = [&](int) { return random.bounded(3) == 0; };
        QCOMPARE(figuresIn(perform(plan, script).trial), figuresIn(whole.trial));
    }

    void aSpillIsFoundWithinOneChunk_data()
    {
        QTest::addColumn<bool>("onlyTheNewest");
        QTest::newRow("everything slows down") << false;
        QTest::newRow("only the newest chunks do") << true;
    }

    void aSpillIsFoundWithinOneChunk()
    {
        QFETCH(const bool, onlyTheNewest);
        const auto slowdown = [&](Bytes held, Bytes place) {
            return (onlyTheNewest ? place + 32_MiB : held) > 200_MiB ? 10.0 : 1.0;
        };
        const Trial trial = perform(spillPlan(), {.slowdown = slowdown}).trial;
        QCOMPARE(findingIn(trial, FindingId::Spill).value, (224_MiB).real());
        QCOMPARE(findingIn(trial, FindingId::Spill).low, (192_MiB).real());
        QCOMPARE(qRound(sampleIn(trial, "paging", "slowdown").value.value_or(0)), 10);
    }

    void aNeighbourIsNotASpill()
    {
        bool hasCome = false;
        const auto slowdown = [&](Bytes held, Bytes) {
            hasCome |= held > 200_MiB;
            return hasCome ? 10.0 : 1.0;
        };
        const Trial trial = perform(spillPlan(), {.slowdown = slowdown}).trial;
        const auto levels = measured(samplesOf(trial, Paging::read, Paging::all));
        QCOMPARE(qRound(levels.at(0).value.value_or(0) / levels.back().value.value_or(1)), 10);
        QCOMPARE(findingNames(trial), "");
    }

    void aWrongTimerChangesNoRate()
    {
        const Plan plan = planFor({}, 8_MiB);
        const Trial right = perform(plan).trial;
        const Trial wrong = perform(plan, {.timerFactor = 42}).trial;
        QCOMPARE(findingNames(right), "");
        QCOMPARE(qRound(findingIn(wrong, FindingId::BadTimer).value.value_or(0)), 42);
        QCOMPARE(sampleIn(wrong, "bandwidth", "read").value,
                 sampleIn(right, "bandwidth", "read").value);
    }

    void onlyAMapThatMovesNothingIsZeroCopy()
    {
        for (const bool mapsCopy : {false, true}) {
            const Trial trial =
                perform(planFor({"transfer"}, 192_MiB), {.mapsCopy = mapsCopy}).trial;
            for (const Metric &metric : {Transfer::upload, Transfer::download}) {
                const auto maps = samplesOf(trial, metric, Transfer::map);
                QCOMPARE(maps.at(maps.size() - 1).reason == Reason::ZeroCopy, !mapsCopy);
                QCOMPARE(measured(maps).empty(), !mapsCopy);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ScriptedTest)
#include "tst_scripted.moc"
