#pragma once

#include "cli/arguments.h"
#include "control/survey.h"

namespace clmemlab {

Exit runCommandLine(std::span<char *> words);

Exit execute(const RunCommand &command, const QStringList &outputs);
Exit execute(const RunsCommand &command, const QStringList &outputs);
Exit execute(const CompareCommand &command, const QStringList &outputs);
Exit execute(const InspectCommand &command, const QStringList &outputs);

// Runs the event loop until every driver has answered. False when interrupted.
bool waitFor(Survey &survey);

// The devices that --device names, or else the first GPU. Says why when there are none.
tl::expected<std::vector<Target>, Exit> chooseTargets(const Inventory &inventory,
                                                      const std::optional<QString> &typed);

// Says what became of the journals of runs that were cut off. False if one could not be recovered.
bool recoverAndTell();

// Writes every file that it can, and complains of the others.
bool saveAll(const Run &run, const QStringList &outputs, std::optional<Bytes> moved = {});

} // namespace clmemlab
