#include "cli/commands.h"
#include "cli/terminal.h"
#include "report/comparison/comparison.h"
#include "report/comparison/loading.h"
#include "report/comparison/wording.h"

#include "control/library/library.h"
#include "output/formats.h"

namespace clmemlab {

namespace {

Exit cannotTell()
{
    tell(Text::tr("Whether there is a regression cannot be told."));
    return Exit::Skip;
}

Exit judge(const std::vector<Digest> &digests, double tolerance)
{
    if (const auto worse = hasRegression(digests, tolerance)) {
        tell(*worse ? Text::tr("There is a regression.") : Text::tr("There is no regression."));
        return *worse ? Exit::Matched : Exit::Ran;
    }
    tell(
        gapsOf(digests).any()
            ? gapTexts(digests).join('\n')
            : Text::tr("The runs have no measured figure in common that could show a regression."));
    return cannotTell();
}

} // namespace

Exit execute(const CompareCommand &command, const QStringList &outputs)
{
    QList<Selected> files;
    for (const QString &path : command.files)
        files << Selected{fileOrKeptRun(path)};
    const auto isCsv = [](const QString &path) { return extensionOf(path) == "csv"; };
    const Loaded runs = loadDigests(files, std::ranges::any_of(outputs, isCsv));
    const auto &[digests, csvs, errors] = runs;
    std::ranges::for_each(errors, complain);
    if (digests.size() < 2) {
        complain(Text::tr("A comparison needs at least two runs, devices or variants."));
        return errors.isEmpty()           ? Exit::Usage
               : command.failOnRegression ? Exit::Skip
                                          : Exit::CouldNot;
    }

    bool saved = true;
    for (const QString &path : outputs)
        saved &= succeeded(saveComparison(runs, command.tolerance, path));
    printResult(toPlainText(comparisonPage(digests, command.tolerance)).toUtf8());
    if (!saved || !command.failOnRegression)
        return saved && errors.isEmpty() ? Exit::Ran : Exit::CouldNot;

    // Without one of its files, the first run may not be the one that was meant.
    if (errors.isEmpty())
        return judge(digests, command.tolerance);
    return cannotTell();
}

} // namespace clmemlab
