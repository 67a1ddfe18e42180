#pragma once

#include "supervisor/supervisor.h"

#include <QWidget>

class QListWidget;

namespace clmemlab {

// The runs that are open, newest first, a row for each trial; the first may be under way.
class RunList : public QWidget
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

    void add(Run run);
    void start(std::unique_ptr<Supervisor> supervisor);
    // Null unless a run is under way.
    [[nodiscard]] Supervisor *supervisor() const { return m_supervisor.get(); }

    // Good until control returns to the event loop.
    [[nodiscard]] std::optional<Selection> current() const;
    // The same, but for an earlier run on that device if only that has these experiments.
    [[nodiscard]] std::optional<Selection>
    currentWith(const std::vector<std::string> &experiments) const;
    void deselect();

    void markSaved(const std::string &id);
    [[nodiscard]] bool hasUnsaved() const { return m_supervisor || !m_unsaved.empty(); }

signals:
    void changed();
    void failed(const QString &);

private:
    [[nodiscard]] std::vector<Selection> rows() const;
    void showRows(int current);
    void finishRun();

    QListWidget *m_list;
    std::vector<Run> m_runs;
    std::unique_ptr<Supervisor> m_supervisor;
    std::set<std::string> m_unsaved;
};

} // namespace clmemlab
