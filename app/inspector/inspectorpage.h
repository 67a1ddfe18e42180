#pragma once

#include "control/localmachine.h"
#include "inspector/regionpane.h"
#include "report/page.h"

#include <QTabWidget>

class QComboBox;

namespace clmemlab {

// A tab for each open region, after the one that creates them.
class InspectorPage : public QTabWidget
{
    Q_OBJECT
public:
    explicit InspectorPage(MachinePtr machine = localMachine(), QWidget *parent = nullptr);

    // Where new regions go, and within which budget.
    void setTarget(const std::optional<Target> &target, const Result<Plan> &plan);
    // `device` is the one that the result is from.
    void open(const Lookup &lookup, const Device &device);

private:
    using Opened = std::function<void(const std::shared_ptr<LiveRegion> &)>;

    QWidget *creationForm();
    void createTyped();
    void createExample();
    void create(const CreateRegion &request, const Opened &opened);
    RegionPane &addPane(const std::shared_ptr<Source> &source, const QString &title,
                        const QString &declaration = {});
    void addRegion(const std::shared_ptr<LiveRegion> &region, const QString &declaration = {});
    [[nodiscard]] QList<RegionPane *> panes() const;

    MachinePtr m_machine;
    std::optional<Target> m_target;
    Result<Plan> m_plan;
    std::weak_ptr<Session> m_session; // it ends with its last region
    Plan m_sessionPlan;
    QLabel *m_where;
    QComboBox *m_kind;
    QLineEdit *m_size;
    QComboBox *m_filling;
    JobBar *m_jobs;
};

} // namespace clmemlab
