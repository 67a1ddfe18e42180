#pragma once

#include "control/localmachine.h"
#include "report/page.h"

#include <QMainWindow>
#include <QSettings>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace clmemlab {

class DeviceBox;
class OptionsForm;
class ResultTabs;
class RunList;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(MachinePtr machine = localMachine());

    void openRun(const QString &path);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    // In menus.cpp.
    void addFileMenu();
    void addRunMenu();
    void addLibraryActions(QMenu &menu);
    void addRecentMenu(QMenu &file);
    void addViewMenu();
    void addHelpMenu();
    void addToolBar();

    // In sharing.cpp. Each takes what is shown: the comparison on its page, or else the run.
    [[nodiscard]] bool showsComparison() const;
    [[nodiscard]] bool hasSomethingToShare() const;
    void saveRun();
    void exportShown();
    void copyMarkdown();
    void reportShown(std::optional<std::size_t> finding = {});

    void startRun(const Offer &offer, const std::vector<Volume> &volumes = {});
    void refresh();

    MachinePtr m_machine;
    DeviceBox *m_devices;
    OptionsForm *m_options;
    RunList *m_runs;
    ResultTabs *m_tabs;
    QProgressBar *m_progress;
    QLabel *m_activity;
    QLabel *m_optionsInUse;
    QAction *m_run = nullptr;
    QAction *m_runEverything = nullptr;
    QAction *m_cancel = nullptr;
    QAction *m_showOptions = nullptr;
    QAction *m_showRuns = nullptr;
    QAction *m_save = nullptr;
    QAction *m_export = nullptr;
    QAction *m_report = nullptr;
    QList<QAction *> m_needResults;
    QList<QAction *> m_needPage;
    QList<QAction *> m_needStoredRun;
    QTimer m_refresh;
    bool m_discarding = false;
    QSettings m_settings{"clmemlab", "clmemlab"};
};

} // namespace clmemlab
