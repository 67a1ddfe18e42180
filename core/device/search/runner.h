#pragma once

#include "lab/lab.h"
#include "search/search.h"

namespace clmemlab {

// Tries one size, and throws a Failure when it does not work. `fully` asks for every byte.
using TrySize = std::function<void(Bytes size, bool fully)>;

// Takes a search's steps to the end, and records the limit as it becomes known.
void runSearch(Lab &lab, const Search &search, const TrySize &trySize,
               std::optional<Bytes> chunk = {});

} // namespace clmemlab
