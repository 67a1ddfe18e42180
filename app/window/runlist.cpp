#include "window/runlist.h"

#include "experiments/experiments.h"
#include "library/load.h"
#include "report/devices.h"
#include "report/files.h"
#include "report/outcomes.h"
#include "supervisor/identity.h"
#include "window/devicelist.h"

#include <QDateTime>
#include <QFileInfo>
#include <QtConcurrentRun>

#include <span>

namespace clmemlab {

namespace {

bool isInLibrary(const QString &path)
{
    return QFileInfo(path).path() == libraryFolder();
}

QString stateText(const Run &run, bool unsaved)
{
    if (unsaved)
        return RunList::tr("not saved");
    if (!run.origin.empty())
        return RunList::tr("reported only");
    return run.complete ? QString() : RunList::tr("partial");
}

QString rowText(const Run &run, const Trial &trial, QStringList facts)
{
    facts << QStringList{
        platformText(trial.device), variantText(trial.variant).simplified(),

        QLocale().toString(QDateTime::fromString(qText(run.started), Qt::ISODate).toLocalTime(),
                           QLocale::ShortFormat)};
    facts << variantText(run.plan.experiments);
    facts.removeAll(QString());
    return qText(run.label.empty() ? trial.device.name : run.label + ": " + trial.device.name)
               .simplified()
           + '\n' + facts.join(", ");
}

} // namespace

RunList::RunList(QWidget *parent) : QListWidget(parent)
{
    setUpSideList(*this, tr("Runs"));
    setSelectionMode(ExtendedSelection);
    setUniformItemSizes(true);
    connect(this, &QListWidget::currentRowChanged, this, &RunList::changed);
    connect(this, &QListWidget::itemSelectionChanged, this, &RunList::changed);
    m_loading = QtConcurrent::run([this] {
        if (const QStringList errors = recoverJournals().errors; !errors.isEmpty())
            QMetaObject::invokeMethod(this, [this, errors] { emit failed(errors.join('\n')); });
        const QStringList paths = libraryPaths() + referencePaths();
        constexpr qsizetype batch = 50;
        for (qsizetype first = 0; first < paths.size() && !m_closing; first += batch) {
            std::vector<Result<Item>> stored;
            for (const QString &path : paths.mid(first, batch))
                stored.push_back(loadRun(path).map(
                    [&](Run &&run) { return itemOf(path, std::move(run), false); }));
            QMetaObject::invokeMethod(this, [this, stored] { addStored(stored); });
        }
    });
}

RunList::~RunList()
{
    m_closing = true;
    m_loading.waitForFinished();
}

RunList::Item RunList::itemOf(const QString &path, Run run, bool keep)
{
    const auto whole = keep ? std::make_shared<const Run>(run) : nullptr;
    for (Trial &trial : run.trials) {
        // The attempt that was under way says that the run was cut off.
        trial.attempts =
            openAttempt(trial) ? std::vector{trial.attempts.back()} : std::vector<Attempt>();
        trial.samples = std::vector<Sample>();
    }
    return {path, std::move(run), whole};
}

void RunList::addStored(const std::vector<Result<Item>> &stored)
{
    const bool isFirst = m_items.empty() && !m_supervisor;
    QStringList errors;
    for (const Result<Item> &item : stored) {
        if (!item)
            errors << item.error();
        else if (std::ranges::count(m_items, item->path, &Item::path) == 0)
            m_items.push_back(*item);
    }
    if (!errors.isEmpty())
        emit failed(errors.join('\n'));
    const bool wasCutOff = isFirst && !m_items.empty()
                           && openAttempt(m_items.front().outline.trials.back()) != nullptr;
    const QModelIndexList selected = selectionModel()->selectedIndexes();
    showRows(wasCutOff ? static_cast<int>(m_items.front().outline.trials.size()) - 1
                       : currentRow());
    for (const QModelIndex &index : selected)
        item(index.row())->setSelected(true);
}

bool RunList::open(const QString &path)
{
    auto run = loadRun(path);
    if (!run) {
        emit failed(run.error());
        return false;
    }
    const QString whole =
        referencePaths().contains(path) ? path : QFileInfo(path).absoluteFilePath();
    std::erase_if(m_items, [&](const Item &item) { return item.path == whole; });
    m_items.insert(m_items.begin(), itemOf(whole, std::move(*run), true));
    showRows(m_supervisor ? static_cast<int>(m_supervisor->run().trials.size()) : 0);
    return true;
}

void RunList::start(std::unique_ptr<Supervisor> supervisor)
{
    m_supervisor = std::move(supervisor);
    m_recorder = std::make_unique<Recorder>(*m_supervisor);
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
    const auto path = std::exchange(m_recorder, nullptr)->finish();
    const auto supervisor = std::move(m_supervisor);
    if (!supervisor->run().trials.empty()) {
        Item &item = *m_items.insert(m_items.begin(),
                                     itemOf(path.value_or(QString()), supervisor->run(), true));
        item.fromThisWindow = true;
        item.unsaved = !path;
    }
    showRows(currentRow());
    if (!supervisor->error().isEmpty() || !path)
        emit failed(path ? supervisor->error() : path.error());
}

std::vector<RunList::Row> RunList::rows() const
{
    std::vector<Row> rows;
    const auto addRows = [&](const Item *item, const Run &run) {
        for (std::size_t trial = 0; trial < run.trials.size(); ++trial)
            rows.push_back({item, trial});
    };
    if (m_supervisor)
        addRows(nullptr, m_supervisor->run());
    for (const Item &item : m_items)
        addRows(&item, item.outline);
    return rows;
}

void RunList::showRows(int current)
{
    QSignalBlocker quiet(this);
    clear();
    for (const auto &[entry, trial] : rows()) {
        const Run &run = entry ? entry->outline : m_supervisor->run();
        const QString state = entry ? stateText(run, entry->unsaved) : tr("running");
        const bool isFile = entry && entry->path.startsWith('/') && !isInLibrary(entry->path);
        auto *row = new QListWidgetItem(
            rowText(run, run.trials[trial],
                    {isFile ? QFileInfo(entry->path).fileName() : QString(), state}),
            this);
        row->setToolTip(Qt::convertFromPlainText(row->text() + '\n' + qText(run.note)));
    }
    setCurrentRow(current);
    quiet.unblock();
    emit changed();
}

std::optional<RunList::Selection> RunList::selectionOf(const Row &row) const
{
    if (!row.item)
        return Selection{&m_supervisor->run(), &m_supervisor->run().trials.at(row.trial), true};
    if (!row.item->whole) {
        // Only one run from the library is in memory at a time.
        for (const Item &other : m_items)
            if (!other.fromThisWindow && isInLibrary(other.path))
                other.whole.reset();
        auto run = loadRun(row.item->path);
        Run gone = row.item->outline;
        gone.note = run ? "" : run.error().toStdString();
        row.item->whole = std::make_shared<const Run>(
            run && run->trials.size() == gone.trials.size() ? std::move(*run) : gone);
    }
    return Selection{row.item->whole.get(), &row.item->whole->trials.at(row.trial)};
}

std::optional<RunList::Selection> RunList::current() const
{
    const auto all = rows();
    return currentRow() >= 0 && currentRow() < std::ssize(all)
               ? selectionOf(all[static_cast<std::size_t>(currentRow())])
               : std::nullopt;
}

std::optional<RunList::Selection>
RunList::currentWith(const std::vector<std::string> &experiments) const
{
    const auto chosen = current();
    const auto all = rows();
    for (const Row &row :
         std::span(all).subspan(chosen ? static_cast<std::size_t>(currentRow()) : all.size())) {
        if (row.item && !row.item->fromThisWindow)
            break;
        const auto earlier = selectionOf(row);
        const auto isWanted = [&](const Job &job) {
            return std::ranges::count(experiments, job.experiment->name) > 0;
        };
        if (earlier && chosen && earlier->trial->device == chosen->trial->device
            && earlier->trial->variant == chosen->trial->variant
            && std::ranges::any_of(jobsOf(earlier->run->plan), isWanted))
            return earlier;
    }
    return chosen;
}

QList<Selected> RunList::picked() const
{
    const auto all = rows();
    QList<Selected> files;
    for (const QModelIndex &index : selectionModel()->selectedIndexes())
        if (const auto &[item, trial] = all.at(static_cast<std::size_t>(index.row()));
            item && !item->path.isEmpty())
            files << Selected{item->path, trial, isInLibrary(item->path) ? nullptr : item->whole};
    return files;
}

void RunList::deselect()
{
    showRows(-1);
}

bool RunList::hasUnsaved() const
{
    return std::ranges::any_of(m_items, &Item::unsaved);
}

void RunList::markSaved(const std::string &id)
{
    for (Item &item : m_items)
        item.unsaved &= item.outline.id != id;
    showRows(currentRow());
}

bool RunList::isEditable() const
{
    const auto files = picked();
    return !files.isEmpty() && std::ranges::all_of(files, isInLibrary, &Selected::path);
}

// From the file, which another window may have changed.
void RunList::amend(const QString &path, const std::function<void(Run &)> &change)
{
    const auto done = loadRun(path).and_then([&](Run &&run) {
        change(run);
        notePrivateWords(run);
        return writeWhole(path, toJson(run)).map([&] {
            for (Item &item : m_items)
                if (item.path == path)
                    std::tie(item.outline.label, item.outline.note, item.whole) =
                        std::tuple(run.label, run.note, nullptr);
        });
    });
    showRows(currentRow());
    if (!done)
        emit failed(done.error());
}

void RunList::trashPicked()
{
    for (const Selected &selected : picked()) {
        if (QFile file(selected.path); file.exists() && !file.moveToTrash())
            emit failed(
                tr("Cannot move %1 to the trash: %2.").arg(selected.path, file.errorString()));
        else
            std::erase_if(m_items, [&](const Item &item) { return item.path == selected.path; });
    }
    showRows(-1);
}

} // namespace clmemlab
