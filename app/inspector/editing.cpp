#include "inspector/editing.h"

#include "inspect/wording.h"
#include "inspector/actions.h"

#include <QApplication>
#include <QClipboard>

namespace clmemlab {
namespace {

constexpr Bytes largestClip = 1_MiB;

void copyAs(Pane pane, const MemoryView &view, Source &source, JobBar &jobs)
{
    const Range range = view.selection().value_or(view.caretRange());
    Listing listing = view.listing();
    if (std::ranges::count(listing.fields, pane, &Field::pane) == 0)
        listing = byteListing(ValueType{}, 16_B, false);
    const auto copyFrom = [=, &jobs](Source &bytes) {
        QApplication::clipboard()->setText(paneText(listing, bytes, range, pane));
        jobs.say(MemoryView::tr("Copied %1.").arg(exactSizeText(range.size).onScreen()));
    };
    auto *region = qobject_cast<LiveRegion *>(&source);
    if (range.size > largestClip)
        jobs.complain(MemoryView::tr("At most %1 can be copied or pasted. Use a file for more.")
                          .arg(sizeText(largestClip).onScreen()));
    else if (!region || pane == Pane::Expected)
        copyFrom(source);
    else
        region->perform(Read{range}, &jobs, [=, &jobs](const Session::Answer &answer) {
            RecordedSource bytes({}, range.end(),
                                 {range.offset, {}, answer.value_or(RegionAnswer{}).bytes});
            answer ? copyFrom(bytes) : jobs.complain(answer.error());
        });
}

Result<Data> clipboardBytes(const MemoryView &view)
{
    const QString text = QApplication::clipboard()->text();
    const Field &field = view.caretField();
    if (std::cmp_greater(text.size(), largestClip.count * 5))
        return failure(MemoryView::tr("At most %1 can be copied or pasted. Use a file for more.")
                           .arg(sizeText(largestClip).onScreen()));
    if (field.pane == Pane::Values)
        return parseValues(text, {field.member.scalar, view.listing().bigEndian});
    return parseBytes(field.pane == Pane::Text ? '"' + text + '"' : text);
}

} // namespace

void addEditing(MemoryView &view, Source &source, JobBar &jobs)
{
    auto *region = qobject_cast<LiveRegion *>(&source);
    const auto write = [region, &jobs](Bytes offset, const Data &bytes) {
        if (!region)
            jobs.complain(MemoryView::tr("These bytes are from a run, and cannot be edited."));
        else if (offset + Bytes{bytes.size()} > region->size())
            jobs.complain(MemoryView::tr("That does not fit before the end of the region."));
        else
            region->perform(Write{offset, bytes}, &jobs, [&jobs](const Session::Answer &answer) {
                jobs.complain(answer ? QString() : answer.error());
            });
    };
    QObject::connect(&view, &MemoryView::typed, &jobs, write);

    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    localAction(view, MemoryView::tr("Copy"), QKeySequence::Copy,
                [&] { copyAs(view.caretField().pane, view, source, jobs); });
    localAction(view, MemoryView::tr("Copy as hex"), {},
                [&] { copyAs(Pane::Hex, view, source, jobs); });
    localAction(view, MemoryView::tr("Copy as values"), {},
                [&] { copyAs(Pane::Values, view, source, jobs); });
    if (!region)
        return;
    localAction(view, MemoryView::tr("Paste"), QKeySequence::Paste, [write, &view, &jobs] {
        const auto bytes = clipboardBytes(view);
        bytes ? write(view.selection().value_or(view.caretRange()).offset, *bytes)
              : jobs.complain(bytes.error());
    });
    const auto replay = [region, &view, &jobs](bool redo) {
        region->perform(Undo{redo}, &view, [redo, &view, &jobs](const Session::Answer &answer) {
            if (!answer)
                jobs.complain(answer.error());
            else if (answer->place)
                view.showPlace(*answer->place);
            else
                jobs.say(redo ? MemoryView::tr("There is no edit to redo.")
                              : MemoryView::tr("There is no edit to undo."));
        });
    };
    localAction(view, MemoryView::tr("Undo"), QKeySequence::Undo, [replay] { replay(false); });
    localAction(view, MemoryView::tr("Redo"), {}, [replay] {
        replay(true);
    })->setShortcuts(QKeySequence::Redo);
}

} // namespace clmemlab
