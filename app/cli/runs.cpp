#include "analysis/coverage.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "control/library/library.h"
#include "control/library/load.h"
#include "report/devices.h"
#include "report/sections/limits.h"
#include "text/outcomes.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtConcurrentMap>

namespace clmemlab {
namespace {

struct KeptRun
{
    QString path{};
    QString id{};
    QString label{};
    QString started{};
    bool complete = false;
    QStringList devices{};
    QStringList experiments{};
    QStringList faults{};
};

Result<KeptRun> keptRunAt(const QString &path)
{
    return loadRun(path).map([&](const Run &run) {
        KeptRun kept{path, QFileInfo(path).completeBaseName(), qText(run.label), qText(run.started),
                     isFinished(run)};
        std::ranges::transform(run.plan.experiments, std::back_inserter(kept.experiments), qText);
        for (const Trial &trial : run.trials) {
            if (trial.variant.empty())
                kept.devices << deviceTitle(trial.device);
            for (const Finding &finding : findingsOf(trial))
                if (isFault(finding.id))
                    kept.faults << qText(nameOf(finding.id));
        }
        kept.faults.removeDuplicates();
        return kept;
    });
}

QByteArray jsonOf(const std::vector<KeptRun> &runs)
{
    QJsonArray list;
    for (const KeptRun &run : runs)
        list << QJsonObject{{"id", run.id},
                            {"path", run.path},
                            {"label", run.label},
                            {"started", run.started},
                            {"complete", run.complete},
                            {"devices", QJsonArray::fromStringList(run.devices)},
                            {"experiments", QJsonArray::fromStringList(run.experiments)},
                            {"faults", QJsonArray::fromStringList(run.faults)}};
    return QJsonDocument({{"format", "clmemlab-runs"}, {"version", 1}, {"runs", list}}).toJson();
}

QByteArray tableOf(const std::vector<KeptRun> &runs)
{
    Table table{
        .columns = {"Id", "Started (UTC)", "Label", "Device", "Experiments", "State", "Faults"}};
    for (const KeptRun &run : runs)
        table.rows << Texts{run.id,
                            run.started.left(16).replace('T', ' '),
                            run.label,
                            run.devices.join(", "),
                            run.experiments.isEmpty() ? "default" : run.experiments.join(','),
                            run.complete ? "complete" : "partial",
                            run.faults.join(", ")};
    Page page;
    page.show(table);
    return toPlainText(page).toUtf8();
}

bool removeRun(const QString &path)
{
    QFile file(path);
    const QString id = QFileInfo(path).completeBaseName();
    if (!file.remove()) {
        complain(Text::tr("Cannot delete %1: %2.").arg(path, file.errorString()));
        return false;
    }
    tell(Text::tr("Deleted %1.").arg(id));
    return true;
}

// By its file's name, so that a damaged run can go too.
bool removeById(const QString &id)
{
    for (const QString &path : libraryPaths())
        if (QFileInfo(path).completeBaseName() == id.trimmed())
            return removeRun(path);
    complain(Text::tr("No run has the id “%1”. `clmemlab runs` lists them.").arg(id));
    return false;
}

bool isOlder(const KeptRun &run, double days)
{
    constexpr double secondsPerDay = 86400;
    const QDateTime started = QDateTime::fromString(run.started, Qt::ISODate);
    return started.isValid()
           && static_cast<double>(started.msecsTo(QDateTime::currentDateTimeUtc())) / 1000
                  > days * secondsPerDay;
}

} // namespace

Exit execute(const RunsCommand &command, const QStringList &)
{
    bool allDone = recoverAndTell();
    if (command.remove)
        allDone = removeById(*command.remove) && allDone;
    const bool lists = command.json || (!command.remove && !command.olderThan);
    if (!lists && !command.olderThan)
        return allDone ? Exit::Ran : Exit::CouldNot;

    std::vector<KeptRun> kept;
    for (const auto &run :
         QtConcurrent::blockingMapped<std::vector<Result<KeptRun>>>(libraryPaths(), keptRunAt)) {
        if (!run) {
            complain(run.error());
            allDone = false;
        } else if (command.olderThan && isOlder(*run, *command.olderThan)) {
            allDone = removeRun(run->path) && allDone;
        } else {
            kept.push_back(*run);
        }
    }
    if (lists) {
        printResult(command.json ? jsonOf(kept) : tableOf(kept));
        tell(Text::tr("Runs are kept in %1.").arg(libraryFolder()));
    }
    return allDone ? Exit::Ran : Exit::CouldNot;
}

} // namespace clmemlab
