#include "inspector/inspectorpage.h"
#include "output/formats.h"
#include "output/picture.h"
#include "pages/dialogs.h"
#include "text/options.h"
#include "window/desktop.h"
#include "window/devicebox.h"
#include "window/help.h"
#include "window/mainwindow.h"
#include "window/optionsform.h"
#include "window/resulttabs.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolBar>
#include <QToolButton>

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QMenuBar>
#include <QMessageBox>

namespace clmemlab {

// The part of MainWindow that makes its menus and its toolbar.

void MainWindow::addToolBar()
{
    QToolBar *bar = QMainWindow::addToolBar(tr("Toolbar"));
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextOnly);
    bar->layout()->setSpacing(4);
    bar->addAction(m_showRuns);
    bar->addSeparator();
    bar->addWidget(m_devices);

    auto *run = new QToolButton;
    auto *more = new QMenu(run);
    more->addAction(m_runEverything);
    run->setDefaultAction(m_run);
    run->setMenu(more);
    run->setPopupMode(QToolButton::MenuButtonPopup);
    QFont bold = run->font();
    bold.setBold(true);
    run->setFont(bold);
    run->setMinimumWidth(fontMetrics().height() * 5);
    bar->addWidget(run);
    bar->addAction(m_cancel);
    bar->addSeparator();
    bar->addAction(m_showOptions);
    m_optionsInUse->setWordWrap(false);
    m_optionsInUse->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *stretch = new QHBoxLayout(new QWidget);
    stretch->setContentsMargins({});
    stretch->addWidget(m_optionsInUse);
    stretch->parentWidget()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(stretch->parentWidget());
    bar->addAction(m_export);
    bar->addAction(m_report);
}

void MainWindow::addRunMenu()
{
    QMenu *run = menuBar()->addMenu(tr("&Run"));
    m_run = run->addAction(tr("&Run"), tr("Ctrl+R"), this, [this] { startRun({}); });
    m_run->setToolTip(tr("Find the limits, test the calls and measure the peak speed (Ctrl+R)"));
    m_runEverything = run->addAction(tr("Run &Everything"), tr("Ctrl+Shift+R"), this, [this] {
        startRun({.experiments = parseExperiments("all").value()});
    });
    m_cancel = run->addAction(tr("&Cancel"), QKeySequence::Cancel, this, [this] {
        if (Supervisor *supervisor = m_runs->runs().supervisor())
            supervisor->cancel();
    });
    run->addSeparator();
    addLibraryActions(*run);
}

void MainWindow::addFileMenu()
{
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
    m_save = file->addAction(tr("&Save Run…"), QKeySequence::Save, this, &MainWindow::saveRun);
    file->addSeparator();
    m_export = file->addAction(tr("&Export…"), tr("Ctrl+Shift+E"), this, &MainWindow::exportShown);
    m_needResults << m_export
                  << file->addAction(tr("Copy as &Markdown"), tr("Ctrl+M"), this,
                                     &MainWindow::copyMarkdown);
    m_needPage << file->addAction(
        tr("Save &Page as a Picture…"), tr("Ctrl+P"), this, withPage([this](const Page &page) {
            askToSave(this, "clmemlab-" + fileStem(m_tabs->tabText(m_tabs->currentIndex())),
                      pictureFilters(),
                      [page](const QString &path) { return savePage(page, path); });
        }));
    m_needPage << file->addAction(
        tr("&Copy Page as a Picture"), tr("Ctrl+Shift+C"), this,
        withPage([](const Page &page) { QApplication::clipboard()->setImage(toImage(page)); }));
    m_report = file->addAction(tr("&Bug Report…"), tr("Ctrl+B"), this, [this] { reportShown(); });
    m_needResults << m_report;
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::addLibraryActions(QMenu &menu)
{
    const auto askFor = [this](std::string Run::*field, const QString &label) {
        const auto shown = m_runs->current();
        const auto file = m_runs->runs().fileAt(m_runs->rowInView());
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
    const auto addPane = [&](const QString &name, const QString &keys, QWidget *pane, bool shown) {
        QAction *action = view->addAction(name, QKeySequence(keys), pane, &QWidget::setVisible);
        action->setCheckable(true);
        action->setChecked(shown);
        pane->setVisible(shown);
        return action;
    };
    m_showRuns = addPane(tr("R&uns"), "F9", m_runs, m_settings.value("runs", true).toBool());
    m_showOptions = addPane(tr("&Options"), "Ctrl+,", m_options, false);
    view->addSeparator();
    constexpr int digits = 10;
    for (int index = 0; index < m_tabs->count(); ++index)
        view->addAction(m_tabs->tabText(index),
                        index < digits ? QKeySequence(QString("Ctrl+%1").arg((index + 1) % digits))
                                       : QKeySequence(),
                        this, [this, index] {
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
    help->addAction(tr("&Terms and Manual"), QKeySequence::HelpContents, this, [this] {
        const auto page = m_tabs->shownPage();
        showHelp(this, page ? termsOn(*page) : inspectorTerms());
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
