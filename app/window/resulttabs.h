#pragma once

#include "window/runlist.h"
#include "window/tabs.h"

#include <QTabWidget>

namespace clmemlab {

class AskBox;
class ComparePage;
class InspectorPage;
class PageView;

// The pages about a run, or about a device before it has one. Only the page in view is built.
class ResultTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit ResultTabs(const MachinePtr &machine, QWidget *parent = nullptr);

    // `device` is the one that a run would be made on.
    void showResults(const RunList &runs, const std::optional<Device> &device,
                     const Texts &problems);
    void setRunnable(bool runnable);

    // Nothing while the inspector is in view.
    [[nodiscard]] std::optional<Page> shownPage() const;
    // The size that the Transfers page ranks the routes for.
    [[nodiscard]] Bytes moved() const;
    [[nodiscard]] InspectorPage &inspector() const { return *m_inspector; }
    [[nodiscard]] ComparePage &comparison() const { return *m_compare; }

signals:
    void stale();
    void runRequested(const clmemlab::Offer &offer,
                      const std::vector<clmemlab::Volume> &volumes = {});
    void reportRequested(std::size_t finding);

private:
    struct Entry
    {
        Tab tab;
        PageView *view;
        QWidget *again = nullptr; // its button, for when it has results
    };

    void add(const Tab &tab);
    void markFaults(const std::optional<Selection> &selection);

    std::vector<Entry> m_entries;
    AskBox *m_moved;
    QWidget *m_fitButton = nullptr;
    InspectorPage *m_inspector;
    ComparePage *m_compare;
    Device m_shownDevice;
};

} // namespace clmemlab
