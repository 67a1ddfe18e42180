#pragma once

#include "compare/digest.h"
#include "library/library.h"

#include <QFuture>
#include <QListWidget>
#include <atomic>

namespace clmemlab {

// The run under way, opened files, the library and the references: a row for each trial.
class RunList : public QListWidget
{
    Q_OBJECT

public:
    struct Selection
    {
        const Run *run = nullptr;
        const Trial *trial = nullptr;
        bool running = false;
    };

    explicit RunList(QWidget *parent = nullptr);
    ~RunList() override;
    Q_DISABLE_COPY_MOVE(RunList)

    bool open(const QString &path);
    void start(std::unique_ptr<Supervisor> supervisor);
    // Null unless a run is under way.
    [[nodiscard]] Supervisor *supervisor() const { return m_supervisor.get(); }

    // Good until control returns to the event loop.
    [[nodiscard]] std::optional<Selection> current() const;
    // The same, but for an earlier run on that device if only that has these experiments.
    [[nodiscard]] std::optional<Selection>
    currentWith(const std::vector<std::string> &experiments) const;
    // In the order in which they were picked.
    [[nodiscard]] QList<Selected> picked() const;
    void deselect();
    // Whether the library failed to take a run.
    [[nodiscard]] bool hasUnsaved() const;
    void markSaved(const std::string &id);

    // These are for a run in the library.
    [[nodiscard]] bool isEditable() const;
    void amend(const QString &path, const std::function<void(Run &)> &change);
    void trashPicked();

signals:
    void changed();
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
        const Item *item = nullptr;
        std::size_t trial = 0;
    }; // no item for the run under way

    static Item itemOf(const QString &path, Run run, bool keep);
    [[nodiscard]] std::vector<Row> rows() const;
    [[nodiscard]] std::optional<Selection> selectionOf(const Row &row) const;
    void showRows(int current);
    void addStored(const std::vector<Result<Item>> &stored);
    void finishRun();

    std::vector<Item> m_items;
    std::unique_ptr<Supervisor> m_supervisor;
    std::unique_ptr<Recorder> m_recorder;
    QFuture<void> m_loading;
    std::atomic<bool> m_closing = false;
};

} // namespace clmemlab
