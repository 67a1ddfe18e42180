#pragma once

#include "inspect/liveregion.h"
#include "inspector/formatbar.h"
#include "inspector/jobbar.h"
#include "inspector/memoryview.h"
#include "inspector/navigator.h"

namespace clmemlab {

// What the tools around a live region share.
struct RegionTools
{
    LiveRegion *region;
    MemoryView *view;
    FormatBar *format;
    Navigator *navigator;
    JobBar *jobs;

    // The selection, or else the whole region.
    [[nodiscard]] Range scope() const
    {
        return view->selection().value_or(Range{0_B, region->size()});
    }
    // The type shown, or that of the struct's member at the cursor.
    [[nodiscard]] Element element() const
    {
        return format->showsRecord()
                   ? Element{view->caretField().member.scalar, view->listing().bigEndian}
                   : format->type().element;
    }
    // The part of a range that holds whole scalars, as the view reads them.
    [[nodiscard]] Range scalarsIn(Range range) const;

    // Runs one job with progress, and complains if it fails. `done` also gets its seconds.
    using Done = std::function<void(const RegionAnswer &, double seconds)>;
    void run(const QString &activity, RegionWork work, const Done &done,
             const std::function<void(const QString &)> &failed = {}) const;

    // Complains of what is missing, or else passes it on.
    template <typename T>
    void with(const Result<T> &result, const auto &use) const
    {
        if (result)
            use(*result);
        else
            jobs->complain(result.error());
    }
};

} // namespace clmemlab
