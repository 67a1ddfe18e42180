#include "window/mainwindow.h"

#include "control/files.h"
#include "inspector/inspectorpage.h"
#include "output/formats.h"
#include "pages/dialogs.h"
#include "pages/labels.h"
#include "text/outcomes.h"
#include "window/comparepage.h"
#include "window/devicebox.h"
#include "window/optionsform.h"
#include "window/resulttabs.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QStatusBar>

namespace clmemlab {

MainWindow::MainWindow(MachinePtr machine)
    : m_machine(std::move(machine)), m_devices(new DeviceBox(m_machine)),
      m_options(new OptionsForm), m_runs(new RunList), m_tabs(new ResultTabs(m_machine)),
      m_progress(new QProgressBar), m_activity(plainLabel()),
      m_optionsInUse(plainLabel({}, Paragraph::Tone::Quiet))
{
    setWindowTitle("clmemlab");
    setAcceptDrops(true);
    resize(QSize(1380, 820).boundedTo(screen()->availableSize()));
    auto *splitter = new QSplitter;
    splitter->addWidget(m_runs);
    splitter->addWidget(m_tabs);
    splitter->addWidget(m_options);
    splitter->setStretchFactor(1, 1);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({260, 1000, 280});
    setCentralWidget(splitter);
    restoreGeometry(m_settings.value("geometry").toByteArray());
    splitter->restoreState(m_settings.value("panes").toByteArray());

    addFileMenu();
    addRunMenu();
    addViewMenu();
    addHelpMenu();
    addToolBar();
    m_options->restore(m_settings.value("options").toStringList());
    m_activity->setWordWrap(false);
    m_progress->setMaximumWidth(220);
    statusBar()->addWidget(m_activity, 1);
    statusBar()->addPermanentWidget(m_progress);

    // Events come by the thousand; the page follows them ten times a second.
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &MainWindow::refresh);
    connect(m_runs, &RunList::changed, this, [this] {
        if (!m_refresh.isActive())
            m_refresh.start(m_runs->runs().supervisor() ? 100 : 0);
    });
    connect(&m_runs->runs(), &RunModel::failed, this,
            [this](const QString &why) { showError(this, why); });
    connect(&m_runs->runs(), &RunModel::dataChanged, &m_tabs->comparison(), &ComparePage::outdate);
    connect(m_devices, &DeviceBox::changed, this, &MainWindow::refresh);
    connect(m_devices, &DeviceBox::picked, m_runs, &RunList::deselect);
    connect(m_options, &OptionsForm::changed, this, &MainWindow::refresh);
    connect(m_tabs, &ResultTabs::stale, this, &MainWindow::refresh);
    connect(m_tabs, &ResultTabs::runRequested, this, &MainWindow::startRun);
    connect(m_tabs, &ResultTabs::reportRequested, this, &MainWindow::reportShown);
    refresh();
}

void MainWindow::openRun(const QString &path)
{
    if (!m_runs->runs().open(path))
        return;
    constexpr qsizetype mostRecent = 10;
    QStringList recent =
        QStringList{QFileInfo::exists(path) ? QFileInfo(path).absoluteFilePath() : path}
        + m_settings.value("recent").toStringList();
    recent.removeDuplicates();
    m_settings.setValue("recent", recent.mid(0, mostRecent));
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasUrls());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    for (const QUrl &url : event->mimeData()->urls())
        openRun(url.toString(QUrl::PreferLocalFile));
}

void MainWindow::startRun(const Offer &offer, const std::vector<Volume> &volumes)
{
    const auto target = m_devices->current();
    auto plan = m_options->plan();
    if (!target || !plan || m_runs->runs().supervisor())
        return;
    plan->experiments = offer.experiments;
    plan->volumes = volumes;
    if (!offer.variant.empty())
        plan->variants = {offer.variant};
    const auto start = [=, this] {
        auto supervisor = std::make_unique<Supervisor>(
            newRun(*plan, m_options->label(), *m_machine), m_machine, std::vector{*target},
            m_devices->survey().takeWorker(target->driver));
        m_runs->runs().start(std::move(supervisor), *target, m_runs->rowInView());
        refresh();
    };
    if (isBusy(target->device))
        confirm(this,
                tr("Another run is using this device, and each would disturb the other's results. "
                   "Run anyway?"),
                start);
    else
        start();
}

void MainWindow::refresh()
{
    const Supervisor *supervisor = m_runs->runs().supervisor();
    const auto target = m_devices->current();
    const auto plan = m_options->plan();
    m_tabs->showResults(*m_runs, target ? std::optional(target->device) : std::nullopt,
                        m_devices->problems());
    m_tabs->inspector().setTarget(target, plan);
    m_options->offerSwitches(target.value_or(Target{}).device);
    m_optionsInUse->setText(m_options->summary().onScreen());

    const bool runnable = !supervisor && target && plan;
    m_run->setEnabled(runnable);
    m_runEverything->setEnabled(runnable);
    m_tabs->setRunnable(runnable);
    m_cancel->setEnabled(supervisor != nullptr);
    m_save->setEnabled(hasSomethingToShare() && !showsComparison());
    for (QAction *action : std::as_const(m_needResults))
        action->setEnabled(hasSomethingToShare());
    for (QAction *action : std::as_const(m_needPage))
        action->setEnabled(m_tabs->currentWidget() != &m_tabs->inspector());
    for (QAction *action : std::as_const(m_needStoredRun))
        action->setEnabled(m_runs->isEditable());

    m_progress->setVisible(supervisor != nullptr);
    m_progress->setValue(supervisor ? qRound(supervisor->progress() * 100) : 0);
    m_activity->clear();
    if (supervisor && !supervisor->run().trials.empty()) {
        const Trial &trial = supervisor->run().trials.back();
        m_activity->setText(
            (activityText(trial).trimmed() + ". " + remainingText(supervisor->run().plan, trial))
                .onScreen());
    }
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_settings.setValue("geometry", saveGeometry());
    m_settings.setValue("runs", m_showRuns->isChecked());
    m_settings.setValue("panes", qobject_cast<QSplitter *>(centralWidget())->saveState());
    m_settings.setValue("options", m_options->state());
    if (m_discarding || !m_runs->runs().hasUnsaved())
        return;
    event->ignore();
    QMessageBox *question = showMessage(
        this, QMessageBox::Question, tr("There are runs that have not been saved. Close anyway?"),
        QMessageBox::Discard | QMessageBox::Cancel);
    connect(
        question, &QDialog::finished, this,
        [this](int answer) {
            m_discarding = answer == QMessageBox::Discard;
            if (m_discarding)
                close();
        },
        Qt::QueuedConnection);
}

} // namespace clmemlab
