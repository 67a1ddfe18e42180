#include "inspect/filejobs.h"
#include "inspect/wording.h"
#include "inspector/actions.h"
#include "inspector/panels.h"
#include "pages/dialogs.h"
#include "pages/labels.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace clmemlab {
namespace {

void fillWith(const RegionTools &tools, const Filling &filling)
{
    const Range range =
        std::holds_alternative<Ramp>(filling) ? tools.scalarsIn(tools.scope()) : tools.scope();
    tools.run(Navigator::tr("Filling…"), Fill{range, filling}, [=](const RegionAnswer &, double) {
        tools.jobs->say(Navigator::tr("Filled %1.").arg(exactSizeText(range.size).onScreen()));
    });
}

void confirmFill(const RegionTools &tools, const Filling &filling)
{
    if (tools.view->selection()) {
        fillWith(tools, filling);
        return;
    }
    confirm(tools.view,
            Navigator::tr("Nothing is selected. Fill all %1? That cannot be undone.")
                .arg(sizeText(tools.region->size()).onScreen()),
            [=] { fillWith(tools, filling); });
}

void loadAtCursor(const RegionTools &tools, const QString &path)
{
    tools.with(loadRequest(path, tools.view->caretRange().offset, tools.region->size()),
               [&](const Load &load) {
                   tools.run(Navigator::tr("Loading…"), load, [=](const RegionAnswer &, double) {
                       tools.jobs->say(Navigator::tr("Loaded %1 at %2.")
                                           .arg(exactSizeText(load.range.size).onScreen(),
                                                placeText(load.range.offset)));
                   });
               });
}

void saveScope(const RegionTools &tools, const QString &path)
{
    if (!tools.jobs->isFree())
        return;
    const auto saved = [tools, path, size = tools.scope().size](const Session::Answer &answer) {
        tools.jobs->finish();
        tools.with(answer, [&](const RegionAnswer &) {
            tools.jobs->say(
                Navigator::tr("Saved %1 to %2.").arg(exactSizeText(size).onScreen(), path));
        });
    };
    tools.jobs->start(tools.region->session(),
                      saveRange(*tools.region, tools.scope(), path, tools.jobs, saved),
                      Navigator::tr("Saving…"));
}

} // namespace

QWidget *contentsPanel(const RegionTools &tools)
{
    auto *panel = new QWidget;
    auto *with = new QComboBox;
    with->setEditable(true);
    with->setInsertPolicy(QComboBox::NoInsert);
    with->addItems({"zeros", "pattern", "ramp", "1"});
    with->setMinimumContentsLength(16);
    with->lineEdit()->setAccessibleName(Navigator::tr("Fill with"));
    with->setAccessibleName(Navigator::tr("Fill with"));

    const auto fill = [=] {
        tools.with(parseFilling(with->currentText(), tools.format->showsRecord()
                                                         ? ValueType{tools.element()}
                                                         : tools.format->type()),
                   [&](const Filling &filling) { confirmFill(tools, filling); });
    };
    const QString anyFile = Navigator::tr("Any file (*)");
    const auto load = [=] {
        askToOpen(panel, {anyFile}, [=](const QString &path) { loadAtCursor(tools, path); });
    };
    const auto save = [=] {
        askToSave(panel, "region", {Navigator::tr("Raw bytes (*.bin)"), anyFile},
                  [=](const QString &path) {
                      saveScope(tools, path);
                      return Result<void>();
                  });
    };

    auto *row = new QHBoxLayout;
    row->addWidget(with);
    row->addWidget(pushButton(Navigator::tr("Fill"), fill));
    row->addSpacing(20);
    row->addWidget(pushButton(Navigator::tr("Load a file at the cursor…"), load));
    row->addWidget(pushButton(Navigator::tr("Save bytes…"), save));
    row->addStretch();
    auto *column = new QVBoxLayout(panel);
    column->addLayout(row);
    column->addWidget(
        plainLabel(Navigator::tr("Fill and Save take the selection, or else the whole region. A "
                                 "constant that you type, and the ramp 0, 1, 2…, have the type "
                                 "shown above. Filling and loading cannot be undone."),
                   Paragraph::Tone::Quiet));
    column->addStretch();
    return panel;
}

} // namespace clmemlab
