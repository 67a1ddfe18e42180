#include "window/runmodel.h"

#include "analysis/coverage.h"
#include "analysis/joining.h"
#include "control/files.h"
#include "control/identity.h"
#include "control/library/load.h"
#include "report/glance.h"
#include "text/names.h"

#include <QDateTime>
#include <QFileInfo>
#include <QTextDocument>
#include <QtConcurrentRun>

namespace clmemlab {
namespace {

QString stateText(const Run &run, bool unsaved)
{
    if (unsaved)
        return RunModel::tr("not saved");
    return isFinished(run) ? QString() : RunModel::tr("partial");
}

QString rowText(const Run &run, const Trial &trial, const Text &answer, QStringList facts)
{
    facts << joined(trial.variant).simplified()
          << QLocale().toString(
                 QDateTime::fromString(qText(run.started), Qt::ISODate).toLocalTime(),
                 QLocale::ShortFormat);
    facts << joined(run.plan.experiments, ", ");
    facts.removeAll(QString());
    const QString label = run.label.empty() ? QString() : qText(run.label).simplified() + ": ";
    return QStringList{answer.onScreen().simplified(), label + deviceTitle(trial.device),
                       facts.join(", ")}
        .join('\n');
}

} // namespace

bool isInLibrary(const QString &path)
{
    return QFileInfo(path).path() == libraryFolder();
}

RunModel::RunModel(QObject *parent) : QAbstractListModel(parent)
{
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

RunModel::~RunModel()
{
    m_closing = true;
    m_loading.waitForFinished();
}

int RunModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RunModel::data(const QModelIndex &index, int role) const
{
    const Row row = m_rows.value(index.row());
    if (role == Qt::ToolTipRole)
        return Qt::convertFromPlainText(row.text + '\n' + row.note);
    if (role == faultRole)
        return row.fault;
    return role == Qt::DisplayRole ? row.text : QVariant();
}

RunModel::Item RunModel::itemOf(const QString &path, Run run, bool keep)
{
    const auto whole = keep ? std::make_shared<const Run>(run) : nullptr;
    Texts answers;
    for (Trial &trial : run.trials) {
        answers << (run.origin.empty() ? shortAnswer(trial) : Text::tr("Reported only"));
        // The attempt that was under way says that the run was cut off.
        trial.attempts =
            openAttempt(trial) ? std::vector{trial.attempts.back()} : std::vector<Attempt>();
        trial.samples = std::vector<Sample>();
    }
    return {path, std::move(run), whole, answers};
}

void RunModel::addStored(const std::vector<Result<Item>> &stored)
{
    const bool isFirst = m_items.empty() && !m_supervisor;
    QStringList errors;
    QList<Row> added;
    for (const Result<Item> &item : stored) {
        if (!item)
            errors << item.error();
        else if (std::ranges::count(m_items, item->path, &Item::path) == 0)
            added << rowsOf(&m_items.emplace_back(*item));
    }
    if (!added.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
        m_rows << added;
        endInsertRows();
    }
    if (isFirst && !m_items.empty() && openAttempt(m_items.front().outline.trials.back()))
        emit newsAt(static_cast<int>(m_items.front().outline.trials.size()) - 1);
    if (!errors.isEmpty())
        emit failed(errors.join('\n'));
}

bool RunModel::open(const QString &path)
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
    reset();
    emit newsAt(m_supervisor ? static_cast<int>(liveRun().trials.size()) : 0);
    return true;
}

bool RunModel::canAdd(int row, const Run &addition, const Target &target) const
{
    const Item *item = m_rows.value(row).item;
    if (!item || !item->madeOn || !item->madeOn->isSameDeviceAs(target))
        return false;
    const Run &run = item->outline;
    const auto isInIt = [&](const std::string &name) {
        return std::ranges::count(experimentsOf(run.plan), name) > 0;
    };
    return haveSameOptions(run.plan, addition.plan)
           && (addition.label.empty() || addition.label == run.label)
           && (!addition.plan.experiments.empty()
               || std::ranges::none_of(experimentsOf(addition.plan), isInIt));
}

const Run &RunModel::liveRun() const
{
    if (!m_extended)
        return m_supervisor->run();
    if (!m_joined)
        m_joined = joinedRun(*m_extended, m_supervisor->run());
    return *m_joined;
}

void RunModel::start(std::unique_ptr<Supervisor> supervisor, const Target &target, int row)
{
    const auto earlier = canAdd(row, supervisor->run(), target) ? at(row) : std::nullopt;
    m_supervisor = std::move(supervisor);
    m_target = target;
    m_recorder = std::make_unique<Recorder>(*m_supervisor);
    if (earlier && !earlier->trial->attempts.empty()) {
        const Item *item = m_rows[row].item;
        const auto trial = static_cast<int>(earlier->trialIndex());
        m_extended = item->whole;
        beginResetModel();
        m_items.remove_if([item](const Item &other) { return &other == item; });
        m_rows = allRows();
        endResetModel();
        emit newsAt(trial);
    }
    connect(m_supervisor.get(), &Supervisor::finished, this, &RunModel::finishRun,
            Qt::QueuedConnection);
    connect(m_supervisor.get(), &Supervisor::observed, this, &RunModel::follow);
    emit resultsChanged();
}

void RunModel::follow(const Event &event)
{
    if (std::holds_alternative<CallStarted>(event))
        return;
    m_joined.reset();
    if (std::holds_alternative<TrialStarted>(event)) {
        const int row = static_cast<int>(m_supervisor->run().trials.size()) - 1;
        if (row >= m_rows.size() || m_rows[row].item) {
            beginInsertRows({}, row, row);
            m_rows = allRows();
            endInsertRows();
        }
        emit newsAt(row);
    }
    emit resultsChanged();
}

void RunModel::finishRun()
{
    m_joined.reset();
    const Run run = liveRun();
    const auto path = std::exchange(m_recorder, nullptr)->finish(run);
    const auto supervisor = std::move(m_supervisor);
    m_extended.reset();
    m_joined.reset();
    if (!run.trials.empty()) {
        Item &item = *m_items.insert(m_items.begin(), itemOf(path.value_or(QString()), run, true));
        item.madeOn = m_target;
        item.unsaved = !path;
    }
    reword();
    emit resultsChanged();
    if (!supervisor->error().isEmpty() || !path)
        emit failed(path ? supervisor->error() : path.error());
}

QList<RunModel::Row> RunModel::rowsOf(const Item *item) const
{
    const Run &run = item ? item->outline : liveRun();
    const bool isOpened = item && QFileInfo(item->path).isAbsolute() && !isInLibrary(item->path)
                          && !referencePaths().contains(item->path);
    const QStringList facts{isOpened ? QFileInfo(item->path).fileName() : QString(),
                            item ? stateText(run, item->unsaved) : QString()};
    QList<Row> rows;
    for (std::size_t trial = 0; trial < run.trials.size(); ++trial) {
        const Text answer =
            item ? item->answers.value(static_cast<qsizetype>(trial)) : Text::tr("Measuring…");
        rows << Row{item, trial, rowText(run, run.trials[trial], answer, facts), qText(run.note),
                    answer.mark() == Mark::Bad};
    }
    return rows;
}

QList<RunModel::Row> RunModel::allRows() const
{
    QList<Row> rows = m_supervisor ? rowsOf(nullptr) : QList<Row>();
    for (const Item &item : m_items)
        rows << rowsOf(&item);
    return rows;
}

void RunModel::reset()
{
    beginResetModel();
    m_rows = allRows();
    endResetModel();
}

// The same trials, in the same places.
void RunModel::reword()
{
    m_rows = allRows();
    if (!m_rows.isEmpty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

std::optional<Selection> RunModel::at(int place) const
{
    if (place < 0 || place >= rowCount())
        return std::nullopt;
    const Row &row = m_rows[place];
    if (!row.item)
        return Selection{&liveRun(), &liveRun().trials.at(row.trial), true};
    if (!row.item->whole) {
        // Only one run from the library is in memory at a time.
        for (const Item &other : m_items)
            if (!other.madeOn && isInLibrary(other.path))
                other.whole.reset();
        auto run = loadRun(row.item->path);
        Run gone = row.item->outline;
        gone.note = run ? "" : run.error().toStdString();
        row.item->whole = std::make_shared<const Run>(
            run && run->trials.size() == gone.trials.size() ? std::move(*run) : gone);
    }
    return Selection{row.item->whole.get(), &row.item->whole->trials.at(row.trial)};
}

std::optional<Selected> RunModel::fileAt(int row) const
{
    const Item *item = m_rows.value(row).item;
    if (!item || item->path.isEmpty())
        return std::nullopt;
    return Selected{item->path, m_rows[row].trial, isInLibrary(item->path) ? nullptr : item->whole};
}

bool RunModel::hasUnsaved() const
{
    return std::ranges::any_of(m_items, &Item::unsaved);
}

void RunModel::markSaved(const std::string &id)
{
    for (Item &item : m_items)
        item.unsaved &= item.outline.id != id;
    reword();
}

// From the file, which another window may have changed.
void RunModel::amend(const QString &path, const std::function<void(Run &)> &change)
{
    const auto done = loadRun(path).and_then([&](Run &&run) {
        change(run);
        notePrivateWords(run);
        return writeWhole(path, toJson(run)).map([&] {
            for (Item &item : m_items)
                if (item.path == path) {
                    item.outline.label = run.label;
                    item.outline.note = run.note;
                    item.whole.reset();
                }
        });
    });
    reword();
    if (!done)
        emit failed(done.error());
}

void RunModel::trash(const QList<Selected> &files)
{
    for (const Selected &selected : files) {
        if (QFile file(selected.path); file.exists() && !file.moveToTrash())
            emit failed(
                tr("Cannot move %1 to the trash: %2.").arg(selected.path, file.errorString()));
        else
            std::erase_if(m_items, [&](const Item &item) { return item.path == selected.path; });
    }
    reset();
}

} // namespace clmemlab
