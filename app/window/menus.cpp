#include "output/formats.h"
#include "output/picture.h"
#include "pages/dialogs.h"
#include "share/markdown.h"
#include "window/bugreport.h"
#include "window/mainwindow.h"
#include "window/resulttabs.h"
#include "window/runlist.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QMenuBar>

namespace clmemlab {

// The part of MainWindow that makes its menus.

void MainWindow::addMenus()
{
    addFileMenu();
    QMenu *run = menuBar()->addMenu(tr("&Run"));
    m_run = run->addAction(tr("&Run"), tr("Ctrl+R"), this, [this] { startRun({}); });
    m_cancel = run->addAction(tr("&Cancel"), QKeySequence::Cancel, this, [this] {
        if (Supervisor *supervisor = m_runs->supervisor())
            supervisor->cancel();
    });
    run->addSeparator();
    addLibraryActions(*run);
}

void MainWindow::addFileMenu()
{
    const QString runFiles = tr("clmemlab run (*.json)");
    const auto withRun = [this](auto act) {
        return [this, act] {
            if (const auto shown = m_runs->current())
                act(*shown->run);
        };
    };
    const auto withPage = [this](auto act) {
        return [this, act] {
            if (const auto page = m_tabs->shownPage())
                act(*page);
        };
    };
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        askToOpen(
            this, {tr("Runs and clinfo output (*.json *.txt *.log *.journal)"), tr("Any file (*)")},
            [this](const QString &path) { openRun(path); }, true);
    });
    m_needRun << file->addAction(tr("&Save Run…"), QKeySequence::Save, this,
                                 [=, this] { saveCurrent({runFiles}); });
    file->addSeparator();
    m_needRun << file->addAction(tr("&Export…"), tr("Ctrl+E"), this, [this] {
        saveCurrent(QStringList{tr("CSV table (*.csv)"), tr("Markdown report (*.md)"),
                                tr("Reproducer in C (*.c)")}
                    + pictureFilters());
    });
    m_needRun << file->addAction(
        tr("Copy as &Markdown"), tr("Ctrl+M"), this, withRun([](const Run &run) {
            QApplication::clipboard()->setText(markdownReport(anonymous(run)));
        }));
    m_needPage << file->addAction(
        tr("Save &Page as a Picture…"), tr("Ctrl+P"), this, withPage([this](const Page &page) {
            askToSave(this, "clmemlab-" + fileStem(m_tabs->tabText(m_tabs->currentIndex())),
                      pictureFilters(),
                      [page](const QString &path) { return savePage(page, path); });
        }));
    m_needPage << file->addAction(
        tr("&Copy Page as a Picture"), tr("Ctrl+Shift+C"), this,
        withPage([](const Page &page) { QApplication::clipboard()->setImage(toImage(page)); }));
    m_needRun << file->addAction(tr("&Bug Report…"), tr("Ctrl+B"), this,
                                 withRun([this](const Run &run) { showBugReport(this, run); }));
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::addLibraryActions(QMenu &menu)
{
    const auto askFor = [this](std::string Run::*field, const QString &label) {
        const auto shown = m_runs->current();
        if (!shown || m_runs->picked().isEmpty())
            return;
        auto *dialog = new QInputDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setOption(QInputDialog::UsePlainTextEditForTextInput, field == &Run::note);
        dialog->setLabelText(label);
        dialog->setTextValue(qText(shown->run->*field));
        connect(dialog, &QInputDialog::textValueSelected, this,
                [=, this, path = m_runs->picked().last().path](const QString &text) {
                    m_runs->amend(path,
                                  [&](Run &run) { run.*field = text.trimmed().toStdString(); });
                });
        dialog->open();
    };
    m_needStoredRun << menu.addAction(tr("Re&name…"), tr("Ctrl+Shift+N"), this,
                                      [=] { askFor(&Run::label, tr("The run's name:")); });
    m_needStoredRun << menu.addAction(tr("&Annotate…"), tr("Ctrl+Shift+A"), this, [=] {
        askFor(&Run::note, tr("A note, which its Overview and its reports show:"));
    });
    m_needStoredRun << menu.addAction(tr("Move to the &Trash"), QKeySequence::Delete, m_runs,
                                      &RunList::trashPicked);
    m_needStoredRun.last()->setShortcutContext(Qt::WidgetShortcut);
    m_runs->addActions(m_needStoredRun);
    m_runs->setContextMenuPolicy(Qt::ActionsContextMenu);
}

} // namespace clmemlab
