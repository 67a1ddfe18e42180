#include "inspect/wording.h"
#include "inspector/actions.h"
#include "inspector/panels.h"
#include "pages/pageview.h"
#include "report/language.h"
#include "report/overview.h"

#include <QHBoxLayout>

namespace clmemlab {

QWidget *figuresPanel(const Desk &desk)
{
    auto *results = new PageView;
    results->setPage({{{Paragraph{
        Navigator::tr("The minimum, maximum and mean of the selection, or else of the whole "
                      "region, and a plot of its values. The device works them out.")}}}});
    const auto compute = [desk, results] {
        const Range range = desk.scalarsIn(desk.scope());
        const Element element = desk.element();
        const Summarise request{range, element, cellFor(range.size, element.scalar, mostCells)};
        desk.run(Navigator::tr("Computing…"), request, [=](const RegionAnswer &answer, double) {
            const auto build = [=, run = desk.region->session().run()] {
                Page page{.source = sourceText(run, run.trials.front())};
                page.say(figuresText(answer.cells, element.scalar));
                page.show(valuePlot(request, answer.cells));
                return page;
            };
            results->setPage({build(), [build] { return forFile(build); }});
        });
    };
    auto *row = new QHBoxLayout(new QWidget);
    row->addWidget(pushButton(Navigator::tr("Compute"), compute), 0, Qt::AlignTop);
    row->addWidget(results, 1);
    return row->parentWidget();
}

} // namespace clmemlab
