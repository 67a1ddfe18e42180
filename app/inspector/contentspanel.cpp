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

void fillWith(const Desk &desk, const Filling &filling)
{
    const Range range =
        std::holds_alternative<Ramp>(filling) ? desk.scalarsIn(desk.scope()) : desk.scope();
    desk.run(Navigator::tr("Filling…"), Fill{range, filling}, [=](const RegionAnswer &, double) {
        desk.jobs->say(Navigator::tr("Filled %1.").arg(exactSizeText(range.size)));
    });
}

void confirmFill(const Desk &desk, const Filling &filling)
{
    if (desk.view->selection()) {
        fillWith(desk, filling);
        return;
    }
    confirm(desk.view,
            Navigator::tr("Nothing is selected. Fill all %1? That cannot be undone.")
                .arg(sizeText(desk.region->size())),
            [=] { fillWith(desk, filling); });
}

void loadAtCursor(const Desk &desk, const QString &path)
{
    desk.with(loadRequest(path, desk.view->caretRange().offset, desk.region->size()),
              [&](const Load &load) {
                  desk.run(Navigator::tr("Loading…"), load, [=](const RegionAnswer &, double) {
                      desk.jobs->say(
                          Navigator::tr("Loaded %1 at %2.")
                              .arg(exactSizeText(load.range.size), placeText(load.range.offset)));
                  });
              });
}

void saveScope(const Desk &desk, const QString &path)
{
    if (!desk.jobs->isFree())
        return;
    const auto saved = [desk, path, size = desk.scope().size](const Session::Answer &answer) {
        desk.jobs->finish();
        desk.with(answer, [&](const RegionAnswer &) {
            desk.jobs->say(Navigator::tr("Saved %1 to %2.").arg(exactSizeText(size), path));
        });
    };
    desk.jobs->start(desk.region->session(),
                     saveRange(*desk.region, desk.scope(), path, desk.jobs, saved),
                     Navigator::tr("Saving…"));
}

} // namespace

QWidget *contentsPanel(const Desk &desk)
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
        desk.with(parseFilling(with->currentText(), desk.format->showsRecord()
                                                        ? ValueType{desk.element()}
                                                        : desk.format->type()),
                  [&](const Filling &filling) { confirmFill(desk, filling); });
    };
    const QString anyFile = Navigator::tr("Any file (*)");
    const auto load = [=] {
        askToOpen(panel, {anyFile}, [=](const QString &path) { loadAtCursor(desk, path); });
    };
    const auto save = [=] {
        askToSave(panel, "region", {Navigator::tr("Raw bytes (*.bin)"), anyFile},
                  [=](const QString &path) {
                      saveScope(desk, path);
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
