#pragma once

#include "report/page.h"
#include "window/runlist.h"

#include <QTabWidget>

namespace clmemlab {

class InspectorPage;
class ComparePage;
class PageView;

// The pages about a run, or about a device before it has one. Only the page in view is built.
class ResultTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit ResultTabs(const MachinePtr &machine, QWidget *parent = nullptr);

    void showResults(const RunList &runs, const std::optional<Target> &target);
    void setRunnable(bool runnable);
    // Nothing while the inspector is in view.
    [[nodiscard]] std::optional<Page> shownPage() const;
    [[nodiscard]] InspectorPage &inspector() const { return *m_inspector; }

signals:
    void stale();
    void variantRequested(const clmemlab::Variant &variant);
    void runRequested(const std::vector<std::string> &experiments,
                      const std::optional<clmemlab::Volume> &volume = {});

private:
    MachinePtr m_machine;
    std::vector<PageView *> m_views;
    std::vector<QWidget *> m_runButtons;
    InspectorPage *m_inspector;
    ComparePage *m_compare;
    Device m_shownDevice;
};

} // namespace clmemlab
