#pragma once

#include "control/library/library.h"
#include "report/comparison/loading.h"

#include <QAbstractListModel>
#include <QFuture>

#include <atomic>
#include <list>

namespace clmemlab {

// Good until control returns to the event loop.
struct Selection
{
    const Run *run = nullptr;
    const Trial *trial = nullptr;
    bool running = false;

    [[nodiscard]] std::size_t trialIndex() const
    {
        return static_cast<std::size_t>(trial - run->trials.data());
    }
};

// The run under way, opened files, the library and the references: a row for each trial.
class RunModel : public QAbstractListModel
{
    Q_OBJECT

public:
    // A row's text has its answer, its device and its circumstances, each on a line.
    static constexpr int faultRole = Qt::UserRole;

    explicit RunModel(QObject *parent = nullptr);
    ~RunModel() override;
    Q_DISABLE_COPY_MOVE(RunModel)

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

    bool open(const QString &path);
    // Its results go into the run at `row`, if this window made that on the same device with the
    // same options. A default run begins a new one, unless that has none of its experiments.
    void start(std::unique_ptr<Supervisor> supervisor, const Target &target, int row);
    // Null unless a run is under way.
    [[nodiscard]] Supervisor *supervisor() const { return m_supervisor.get(); }

    [[nodiscard]] std::optional<Selection> at(int place) const;

    // Nothing for a run that is in no file.
    [[nodiscard]] std::optional<Selected> fileAt(int row) const;

    // Whether the library failed to take a run.
    [[nodiscard]] bool hasUnsaved() const;
    void markSaved(const std::string &id);

    // These are for runs in the library.
    void amend(const QString &path, const std::function<void(Run &)> &change);
    void trash(const QList<Selected> &files);

signals:
    // A row that the user will want to see: what was opened, is running, or was cut off.
    void newsAt(int row);
    void resultsChanged();
    void failed(const QString &);

private:
    struct Item
    {
        QString path{}; // empty while it is only in memory
        Run outline{};  // without attempts and samples
        mutable std::shared_ptr<const Run> whole{};
        Texts answers{};                // of each trial
        std::optional<Target> madeOn{}; // where this window made it
        bool unsaved = false;
    };

    struct Row
    {
        const Item *item = nullptr; // none for the run under way
        std::size_t trial = 0;
        QString text{};
        QString note{};
        bool fault = false;
    };

    static Item itemOf(const QString &path, Run run, bool keep);
    [[nodiscard]] QList<Row> rowsOf(const Item *item) const;
    [[nodiscard]] QList<Row> allRows() const;
    void reset();
    void reword();
    void addStored(const std::vector<Result<Item>> &stored);
    void follow(const Event &event);
    void finishRun();
    [[nodiscard]] bool canAdd(int row, const Run &addition, const Target &target) const;
    // The run under way, within the one that it adds to.
    [[nodiscard]] const Run &liveRun() const;

    std::list<Item> m_items;
    QList<Row> m_rows;
    std::unique_ptr<Supervisor> m_supervisor;
    std::unique_ptr<Recorder> m_recorder;
    Target m_target;
    std::shared_ptr<const Run> m_extended;
    mutable std::optional<Run> m_joined;
    QFuture<void> m_loading;
    std::atomic<bool> m_closing = false;
};

bool isInLibrary(const QString &path);

} // namespace clmemlab
