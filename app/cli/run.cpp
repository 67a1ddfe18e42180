#include "cli/commands.h"

#include "cli/failon.h"
#include "cli/terminal.h"
#include "control/library/library.h"
#include "control/localmachine.h"
#include "control/supervisor.h"
#include "output/formats.h"
#include "report/formats/reproducer/reproducer.h"
#include "report/overview.h"
#include "text/outcomes.h"

#include <QEventLoop>

namespace clmemlab {
namespace {

// Of a search that goes on.
bool isFirstProof(const Trial &trial, const Sample &sample)
{
    return trial.jobsDone == 0 && sample.status == Status::Cancelled && sample.value > 0
           && trial.attempts.back().step.at == 0;
}

void narrate(const Supervisor &supervisor, const Event &event)
{
    const Trial &trial = supervisor.run().trials.back();
    const QString percent =
        QString::number(supervisor.progress() * 100, 'f', 0).rightJustified(3) + " % ";
    if (std::holds_alternative<TrialStarted>(event)) {
        tell(Text::tr("Measuring %1").arg(trialTitle(trial)));
    } else if (const auto *taken = std::get_if<SampleTaken>(&event);
               taken && isFirstProof(trial, taken->sample)) {
        tell(percent + subjectText(taken->sample.subject) + ": " + limitText(taken->sample));
    } else if (std::holds_alternative<StepStarted>(event)) {
        showProgress(percent + activityText(trial));
    } else if (std::holds_alternative<JobDone>(event) && !trial.samples.empty()) {
        const Sample &last = trial.samples.back();
        const bool isAnswer = isSearchResult(last) || last.status == Status::Unsupported;
        tell(percent + subjectText(last.subject) + (isAnswer ? ": " + limitText(last) : Text()));
    }
}

// A run that found nothing has not failed.
QStringList withoutMissingReproducers(const Run &run, QStringList outputs)
{
    const auto isC = [](const QString &path) { return extensionOf(path) == "c"; };
    if (std::ranges::none_of(outputs, isC))
        return outputs;
    if (const auto reproducer = reproducerOf(run); !reproducer) {
        tell(reproducer.error());
        outputs.removeIf(isC);
    }
    return outputs;
}

// Null where the run is not to be kept, or has nowhere to be.
std::unique_ptr<Recorder> recorderFor(const Supervisor &supervisor, bool keep)
{
    if (!keep)
        return nullptr;
    if (!isLibraryWritable()) {
        tell(Text::tr("This run is not kept, because %1 cannot be written.").arg(libraryFolder()));
        return nullptr;
    }
    recoverAndTell();
    return std::make_unique<Recorder>(supervisor);
}

} // namespace

Exit execute(const RunCommand &command, const QStringList &outputs)
{
    const MachinePtr machine = localMachine();
    Survey survey(command.plan.timeout, machine);
    if (!waitFor(survey))
        return Exit::Interrupted;
    const auto targets = chooseTargets(survey.inventory(), command.device);
    if (!targets)
        return targets.error() == Exit::CouldNot && command.failOn.isSet() ? Exit::Skip
                                                                           : targets.error();
    std::ranges::for_each(planEcho(command.plan), tell);

    for (const Target &target : *targets)
        if (isBusy(target.device))
            tell(Text::tr("Another run is using %1. Each will disturb the other's results.")
                     .arg(qText(target.device.name)));
    Supervisor supervisor(newRun(command.plan, command.label, *machine), machine, *targets,
                          survey.takeWorker(targets->front().driver));
    const auto recorder = recorderFor(supervisor, command.keep);
    QEventLoop loop;
    QObject::connect(&supervisor, &Supervisor::observed,
                     [&](const Event &event) { narrate(supervisor, event); });
    QObject::connect(&supervisor, &Supervisor::finished, &loop, &QEventLoop::quit);
    onInterrupt(loop, [&] { supervisor.cancel(); });
    loop.exec();

    // Files first: whoever reads the summary may have closed the pipe.
    bool saved = saveAll(supervisor.run(), withoutMissingReproducers(supervisor.run(), outputs),
                         command.move);
    if (recorder) {
        const auto kept = recorder->finish();
        if (!kept)
            complain(kept.error());
        else if (!saved)
            tell(Text::tr("The run is kept. `clmemlab export %1 -o FILE` writes it again.")
                     .arg(qText(supervisor.run().id)));
        saved = saved && kept;
    }
    tell({});
    printResult(
        toPlainText(summaryPage(supervisor.run(), command.move.value_or(usualMove))).toUtf8());
    if (!supervisor.error().isEmpty())
        complain(supervisor.error());
    if (supervisor.wasCancelled())
        return Exit::Interrupted;
    return saved && supervisor.error().isEmpty() ? statusOf(supervisor.run(), command.failOn)
                                                 : Exit::CouldNot;
}

} // namespace clmemlab
