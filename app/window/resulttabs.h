#pragma once

#include "window/runlist.h"

#include <QTabWidget>

namespace clmemlab {

class PageView;

// The pages about a run, or about a device before it has one. Only the page in view is built.
class ResultTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit ResultTabs(QWidget *parent = nullptr);

    void showResults(const std::optional<RunList::Selection> &selection,
                     const std::optional<Target> &target);
    void setRunnable(bool runnable);

signals:
    void stale();
    void runRequested(const std::vector<std::string> &experiments);

private:
    std::vector<PageView *> m_views;
    std::vector<QWidget *> m_runButtons;
};

} // namespace clmemlab
