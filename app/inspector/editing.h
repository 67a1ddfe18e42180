#pragma once

#include "inspector/regiontools.h"

namespace clmemlab {

// Gives the view copy, and for a live region typing, paste, undo and redo, with a context menu.
void addEditing(MemoryView &view, Source &source, JobBar &jobs);

} // namespace clmemlab
