// The part of MainWindow that saves, exports and reports.

#include "analysis/changes.h"
#include "pages/dialogs.h"
#include "report/formats/reproducer/reproducer.h"
#include "window/bugreport.h"
#include "window/comparepage.h"
#include "window/mainwindow.h"
#include "window/resulttabs.h"

#include <QApplication>
#include <QClipboard>
#include <QStatusBar>

namespace clmemlab {

namespace {

constexpr int messageMilliseconds = 5000;

QString fileStemOf(const Selection &shown)
{
    return fileStem(qText(shown.trial->device.name + ' ' + shown.run->id));
}

} // namespace

bool MainWindow::showsComparison() const
{
    return m_tabs->currentWidget() == &m_tabs->comparison();
}

bool MainWindow::hasSomethingToShare() const
{
    return showsComparison()
               ? !m_tabs->comparison().digests().empty()
               : m_runs->current() && qobject_cast<PageView *>(m_tabs->currentWidget());
}

void MainWindow::saveRun()
{
    const auto shown = m_runs->current();
    if (!shown)
        return;
    askToSave(this, fileStemOf(*shown), {tr("clmemlab run (*.json)")},
              [this, run = *shown->run, running = shown->running](const QString &path) {
                  return clmemlab::saveRun(run, path).map([&] {
                      if (!running)
                          m_runs->runs().markSaved(run.id);
                      statusBar()->showMessage(tr("Saved %1").arg(path), messageMilliseconds);
                  });
              });
}

void MainWindow::exportShown()
{
    QStringList filters =
        QStringList{tr("CSV table (*.csv)"), tr("Markdown report (*.md)")} + pictureFilters();
    const auto told = [this](const Result<void> &saved, const QString &path) {
        return saved.map(
            [&] { statusBar()->showMessage(tr("Saved %1").arg(path), messageMilliseconds); });
    };
    if (showsComparison()) {
        askToSave(
            this, "clmemlab-comparison", filters,
            [told, files = m_tabs->comparison().files()](const QString &path) -> Result<void> {
                const Loaded runs = loadDigests(files, extensionOf(path) == "csv");
                if (!runs.errors.isEmpty())
                    return failure(runs.errors.join('\n'));
                return told(saveComparison(runs, usualTolerance, path), path);
            });
    } else if (const auto shown = m_runs->current()) {
        if (reproducerOf(*shown->run))
            filters << tr("Reproducer in C (*.c)");
        askToSave(this, fileStemOf(*shown), filters,
                  [told, run = *shown->run, moved = m_tabs->moved()](const QString &path) {
                      return told(clmemlab::saveRun(run, path, moved), path);
                  });
    }
}

void MainWindow::copyMarkdown()
{
    if (showsComparison())
        QApplication::clipboard()->setText(reportOn(m_tabs->comparison().digests(), {}).markdown);
    else if (const auto shown = m_runs->current())
        QApplication::clipboard()->setText(
            reportOn(*shown->run, {}, qText(shown->run->note)).markdown);
}

void MainWindow::reportShown(std::optional<std::size_t> finding)
{
    if (showsComparison()) {
        showBugReport(this, {},
                      [digests = m_tabs->comparison().digests()](const QString &description) {
                          return reportOn(digests, description);
                      });
    } else if (const auto shown = m_runs->current()) {
        // While a run goes on, its findings may have changed since the card was drawn.
        const bool isThere = finding && *finding < findingsOf(*shown->trial).size();
        const auto focus =
            isThere ? std::optional(Focus{shown->trialIndex(), *finding}) : std::nullopt;
        showBugReport(this, qText(shown->run->note),
                      [run = *shown->run, focus](const QString &description) {
                          return reportOn(run, focus, description);
                      });
    }
}

} // namespace clmemlab
