#include "inspect/wording.h"
#include "inspector/actions.h"
#include "inspector/panels.h"
#include "pages/pageview.h"
#include "report/overview.h"
#include "text/text.h"

#include <QHBoxLayout>

namespace clmemlab {

QWidget *figuresPanel(const RegionTools &tools)
{
    auto *results = new PageView;
    results->setPage({{Paragraph{
        Navigator::tr("The minimum, maximum and mean of the selection, or else of the whole "
                      "region, and a plot of its values. The device works them out.")}}});
    const auto compute = [tools, results] {
        const Range range = tools.scalarsIn(tools.scope());
        const Element element = tools.element();
        const Summarise request{range, element, cellFor(range.size, element.scalar, mostCells)};
        tools.run(Navigator::tr("Computing…"), request, [=](const RegionAnswer &answer, double) {
            const Run &run = tools.region->session().run();
            Page page{.source = sourceText(run, run.trials.front())};
            page.say(figuresText(answer.cells, element.scalar));
            page.show(valuePlot(request, answer.cells));
            results->setPage(page);
        });
    };
    auto *row = new QHBoxLayout(new QWidget);
    row->addWidget(pushButton(Navigator::tr("Compute"), compute), 0, Qt::AlignTop);
    row->addWidget(results, 1);
    return row->parentWidget();
}

} // namespace clmemlab
