#include "control/identity.h"
#include "output/formats.h"
#include "output/picture.h"
#include "pages/dialogs.h"
#include "report/formats/markdown.h"
#include "text/outcomes.h"
#include "window/bugreport.h"
#include "window/desktop.h"
#include "window/mainwindow.h"
#include "window/resulttabs.h"
#include "window/runlist.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QMenuBar>
#include <QMessageBox>

namespace clmemlab {

// The part of MainWindow that makes its menus.

void MainWindow::addMenus()
{
    addFileMenu();
    QMenu *run = menuBar()->addMenu(tr("&Run"));
    m_run = run->addAction(tr("&Run"), tr("Ctrl+R"), this, [this] { startRun({}); });
    m_cancel = run->addAction(tr("&Cancel"), QKeySequence::Cancel, this, [this] {
        if (Supervisor *supervisor = m_runs->runs().supervisor())
            supervisor->cancel();
    });
    run->addSeparator();
    addLibraryActions(*run);
    addViewMenu();
    addHelpMenu();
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
    addRecentMenu(*file);
    m_needRun << file->addAction(tr("&Save Run…"), QKeySequence::Save, this,
                                 [=, this] { saveCurrent({runFiles}); });
    file->addSeparator();
    m_needRun << file->addAction(tr("&Export…"), tr("Ctrl+Shift+E"), this, [this] {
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
        const auto file = m_runs->runs().fileAt(m_runs->currentIndex().row());
        if (!shown || !file || !isInLibrary(file->path))
            return;
        auto *dialog = new QInputDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setOption(QInputDialog::UsePlainTextEditForTextInput, field == &Run::note);
        dialog->setLabelText(label);
        dialog->setTextValue(qText(shown->run->*field));
        connect(dialog, &QInputDialog::textValueSelected, this,
                [=, this, path = file->path](const QString &text) {
                    m_runs->runs().amend(
                        path, [&](Run &run) { run.*field = text.trimmed().toStdString(); });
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

void MainWindow::addRecentMenu(QMenu &file)
{
    QMenu *recent = file.addMenu(tr("Open &Recent"));
    connect(&file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : m_settings.value("recent").toStringList())
            recent->addAction(QString(path).replace('&', "&&").replace('\t', ' '), this,
                              [this, path] { openRun(path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

void MainWindow::addViewMenu()
{
    QMenu *view = menuBar()->addMenu(tr("&View"));
    for (int index = 0; index < m_tabs->count(); ++index)
        view->addAction(m_tabs->tabText(index),
                        QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)), this,
                        [this, index] {
                            m_tabs->setCurrentIndex(index);
                            m_tabs->currentWidget()->setFocus();
                        });
    view->addSeparator();
    auto *choices = new QActionGroup(view);
    for (const auto &[appearance, name] : {std::pair{Appearance::System, tr("&System Colours")},
                                           {Appearance::Light, tr("&Light")},
                                           {Appearance::Dark, tr("&Dark")}}) {
        QAction *action = view->addAction(name, this, [this, appearance = appearance] {
            m_settings.setValue("appearance", static_cast<int>(appearance));
            applyAppearance(appearance);
        });
        choices->addAction(action)->setCheckable(true);
        action->setChecked(m_settings.value("appearance").toInt() == static_cast<int>(appearance));
        if (action->isChecked() && appearance != Appearance::System)
            applyAppearance(appearance);
    }
}

void MainWindow::addHelpMenu()
{
    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Terms"), QKeySequence::HelpContents, this, [this] {
        QStringList terms{tr("Reported: what the driver says. Verified: one kernel wrote every "
                             "byte, and a later one found every byte intact. At least: a safe "
                             "limit or the budget ended the search before the driver did."),
                          tr("A fault is the driver's; a note is legal, but worth knowing. Sizes "
                             "are binary (GiB), and speeds decimal (GB/s).")};
        for (const MemoryKind kind : allOf<MemoryKind>())
            terms << kindText(kind) + ": "
                         + Text::fromCatalogue(factsOf(kind).explanation).onScreen();
        showMessage(this, QMessageBox::Information, terms.join("\n\n"));
    });
    help->addAction(tr("&About clmemlab"), this, [this] {
        showMessage(
            this, QMessageBox::NoIcon,
            tr("clmemlab %1 finds and proves how much memory an OpenCL device really gives.\n\nIt "
               "is free software under the GNU GPL, version 3 or later, and uses Qt and "
               "QCustomPlot. The German text is model-translated.\n\nRuns are kept in %2.")
                .arg(CLMEMLAB_VERSION, libraryFolder()))
            ->setIconPixmap(windowIcon().pixmap(64));
    });
    help->addAction(tr("About &Qt"), &QApplication::aboutQt);
}

} // namespace clmemlab
