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
};

// The run under way, opened files, the library and the references: a row for each trial.
class RunModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit RunModel(QObject *parent = nullptr);
    ~RunModel() override;
    Q_DISABLE_COPY_MOVE(RunModel)

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

    bool open(const QString &path);
    void start(std::unique_ptr<Supervisor> supervisor);
    // Null unless a run is under way.
    [[nodiscard]] Supervisor *supervisor() const { return m_supervisor.get(); }

    [[nodiscard]] std::optional<Selection> at(int place) const;
    // The same, but for an earlier run on that device if only that has these experiments.
    [[nodiscard]] std::optional<Selection>
    nearestWith(int row, const std::vector<std::string> &experiments) const;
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
        bool fromThisWindow = false;
        bool unsaved = false;
    };

    struct Row
    {
        const Item *item = nullptr; // none for the run under way
        std::size_t trial = 0;
        QString text{};
        QString note{};
    };

    static Item itemOf(const QString &path, Run run, bool keep);
    [[nodiscard]] QList<Row> rowsOf(const Item *item) const;
    [[nodiscard]] QList<Row> allRows() const;
    void reset();
    void reword();
    void addStored(const std::vector<Result<Item>> &stored);
    void finishRun();

    std::list<Item> m_items;
    QList<Row> m_rows;
    std::unique_ptr<Supervisor> m_supervisor;
    std::unique_ptr<Recorder> m_recorder;
    QFuture<void> m_loading;
    std::atomic<bool> m_closing = false;
};

bool isInLibrary(const QString &path);

} // namespace clmemlab
