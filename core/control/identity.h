#pragma once

#include "model/run.h"

#include <QStringList>

// What in a run could tell who made it, where, or for whom.
namespace clmemlab {

// Without the folders of any path, or the name of this machine or its user.
std::string withoutOwnIdentity(const std::string &text);

// Adds this machine's and its user's names to the run's private words, where its text has them.
void notePrivateWords(Run &run);

// For a report: without the cards' addresses, folders, and the names of whoever made the run or
// now exports it.
Run anonymous(Run run);

} // namespace clmemlab
