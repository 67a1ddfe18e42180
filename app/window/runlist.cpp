#include "window/runlist.h"

#include "experiments/experiments.h"
#include "report/outcomes.h"
#include "report/text.h"
#include "window/devicelist.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QListWidget>
#include <span>

namespace clmemlab {

RunList::RunList(QWidget *parent) : QWidget(parent), m_list(sideList(tr("Runs")))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_list);
    connect(m_list, &QListWidget::currentRowChanged, this, &RunList::changed);
}

void RunList::add(Run run)
{
    m_runs.insert(m_runs.begin(), std::move(run));
    showRows(m_supervisor ? static_cast<int>(m_supervisor->run().trials.size()) : 0);
}

void RunList::start(std::unique_ptr<Supervisor> supervisor)
{
    m_supervisor = std::move(supervisor);
    connect(m_supervisor.get(), &Supervisor::finished, this, &RunList::finishRun,
            Qt::QueuedConnection);
    connect(m_supervisor.get(), &Supervisor::observed, this, [this](const Event &event) {
        if (std::holds_alternative<TrialStarted>(event))
            showRows(static_cast<int>(m_supervisor->run().trials.size()) - 1);
        else if (!std::holds_alternative<CallStarted>(event))
            emit changed();
    });
    emit changed();
}

void RunList::finishRun()
{
    const auto supervisor = std::move(m_supervisor);
    if (!supervisor->run().trials.empty()) {
        m_unsaved.insert(supervisor->run().id);
        m_runs.insert(m_runs.begin(), supervisor->run());
    }
    showRows(m_list->currentRow());
    if (!supervisor->error().isEmpty())
        emit failed(supervisor->error());
}

std::vector<RunList::Selection> RunList::rows() const
{
    std::vector<Selection> rows;
    const auto addRows = [&](const Run &run, bool running) {
        for (const Trial &trial : run.trials)
            rows.push_back({&run, &trial, running});
    };
    if (m_supervisor)
        addRows(m_supervisor->run(), true);
    for (const Run &run : m_runs)
        addRows(run, false);
    return rows;
}

void RunList::showRows(int current)
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const auto &[run, trial, running] : rows()) {
        QStringList facts{QLocale().toString(
            QDateTime::fromString(qText(run->started), Qt::ISODate).toLocalTime(),
            QLocale::ShortFormat)};
        if (!trial->variant.empty())
            facts.prepend(variantText(trial->variant).simplified());
        if (running || m_unsaved.contains(run->id))
            facts << (running ? tr("running") : tr("not saved"));
        m_list->addItem(
            qText(run->label.empty() ? trial->device.name : run->label + ": " + trial->device.name)
                .simplified()
            + '\n' + facts.join(", "));
    }
    m_list->setCurrentRow(current);
    emit changed();
}

std::optional<RunList::Selection> RunList::current() const
{
    const auto all = rows();
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(all) ? std::optional(all[static_cast<std::size_t>(row)])
                                             : std::nullopt;
}

std::optional<RunList::Selection>
RunList::currentWith(const std::vector<std::string> &experiments) const
{
    const auto has = [&](const Selection &row) {
        return std::ranges::any_of(jobsOf(row.run->plan), [&](const Job &job) {
            return std::ranges::count(experiments, job.experiment->name) > 0;
        });
    };
    const auto chosen = current();
    if (!chosen)
        return chosen;
    const auto all = rows();
    for (const Selection &row :
         std::span(all).subspan(static_cast<std::size_t>(m_list->currentRow())))
        if (row.trial->device == chosen->trial->device
            && row.trial->switches == chosen->trial->switches && has(row))
            return row;
    return chosen;
}

void RunList::deselect()
{
    showRows(-1);
}

void RunList::markSaved(const std::string &id)
{
    m_unsaved.erase(id);
    showRows(m_list->currentRow());
}

} // namespace clmemlab
