#pragma once

#include "window/runmodel.h"

#include <QListView>

namespace clmemlab {

// The view of the runs, and what the user has picked in it.
class RunList : public QListView
{
    Q_OBJECT

public:
    explicit RunList(QWidget *parent = nullptr);

    [[nodiscard]] RunModel &runs() const { return *m_runs; }
    // The run in view, or -1. A row that merely has the keyboard's focus is not in view.
    [[nodiscard]] int rowInView() const;
    [[nodiscard]] std::optional<Selection> current() const;

    // In the order in which they were picked.
    [[nodiscard]] QList<Selected> picked() const;
    // Whether all that is picked is in the library.
    [[nodiscard]] bool isEditable() const;
    void deselect();
    void trashPicked();

signals:
    void changed();

private:
    RunModel *m_runs;
};

} // namespace clmemlab
