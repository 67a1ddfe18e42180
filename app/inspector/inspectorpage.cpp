#include "inspector/inspectorpage.h"

#include "inspect/example.h"
#include "inspector/actions.h"
#include "pages/labels.h"
#include "text/outcomes.h"
#include "text/sizes.h"

#include <QComboBox>
#include <QFormLayout>
#include <QTabBar>

namespace clmemlab {

InspectorPage::InspectorPage(MachinePtr machine, QWidget *parent)
    : QTabWidget(parent), m_machine(std::move(machine)),
      m_where(plainLabel({}, Paragraph::Tone::Lead)), m_kind(new QComboBox),
      m_size(lineEdit(tr("Size"), "64 MiB",
                      tr("Any size within the safe limits, such as 4GiB or 2^32+16."))),
      m_filling(new QComboBox), m_jobs(new JobBar)
{
    setDocumentMode(true);
    setTabsClosable(true);
    addTab(creationForm(), tr("New region"));
    for (const auto side : {QTabBar::LeftSide, QTabBar::RightSide})
        tabBar()->setTabButton(0, side, nullptr);
    const auto close = [this](int index) {
        if (auto *pane = qobject_cast<RegionPane *>(widget(index)); pane && pane->mayClose())
            pane->deleteLater();
    };
    connect(this, &QTabWidget::tabCloseRequested, this, close);
    localAction(*this, tr("Close the region"), tr("Ctrl+W"),
                [this, close] { close(currentIndex()); });
}

QWidget *InspectorPage::creationForm()
{
    m_kind->setAccessibleName(tr("Memory"));
    m_filling->setAccessibleName(tr("Contents"));
    m_filling->addItem(tr("the test pattern"), "pattern");
    m_filling->addItem(tr("zeros"), "zeros");
    m_filling->addItem(tr("floats 0, 1, 2…"), "ramp");
    connect(m_size, &QLineEdit::returnPressed, this, &InspectorPage::createTyped);
    connect(m_size, &QLineEdit::textChanged, this, [this](const QString &text) {
        const auto size = parseSize(text);
        m_jobs->say(size ? exactSizeText(*size).onScreen() : QString());
    });

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(pushButton(tr("Create"), [this] { createTyped(); }));
    buttons->addWidget(pushButton(tr("Try linked structs"), [this] { createExample(); }));
    auto *form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("Memory"), m_kind);
    form->addRow(tr("Size"), m_size);
    form->addRow(tr("Contents"), m_filling);
    form->addRow(QString(), buttons);

    auto *column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addWidget(m_where);
    column->addWidget(
        plainLabel(tr("A region is one allocation on the device. You can read and edit it as hex, "
                      "values or structs, search it, load a file into it and run a kernel on it. "
                      "Only what is in view is mapped, so any size is as quick as any other.")));
    column->addLayout(form);
    column->addWidget(m_jobs);
    column->addStretch();
    return column->parentWidget();
}

void InspectorPage::setTarget(const std::optional<Target> &target, const Result<Plan> &plan)
{
    m_plan = plan;
    m_where->setText(target ? tr("Look inside the memory of %1").arg(qText(target->device.name))
                            : tr("Choose a device in the toolbar."));
    if (std::exchange(m_target, target) == target)
        return;
    m_kind->clear();
    for (const MemoryKind kind : target ? target->device.kinds : std::vector<MemoryKind>())
        m_kind->addItem(kindText(kind), static_cast<int>(kind));
}

void InspectorPage::createTyped()
{
    const auto size =
        parseSize(m_size->text().trimmed().isEmpty() ? m_size->placeholderText() : m_size->text());
    if (!size || *size == 0_B) {
        m_jobs->complain(size ? tr("A region has at least one byte.") : size.error());
        return;
    }
    create({static_cast<MemoryKind>(m_kind->currentData().toInt()), *size,
            parseFilling(m_filling->currentData().toString(), {{Scalar::Float}}).value()},
           [this](const auto &region) { addRegion(region); });
}

void InspectorPage::createExample()
{
    const CreateRegion request{MemoryKind::SvmCoarse, LinkedExample::regionSize, Constant{{0}}};
    create(request, [=, this](const std::shared_ptr<LiveRegion> &planets) {
        create(request, [=, this](const std::shared_ptr<LiveRegion> &names) {
            LinkedExample::write(*planets, *names);
            addRegion(planets, LinkedExample::declaration());
            QWidget *first = currentWidget();
            addRegion(names);
            setCurrentWidget(first);
        });
    });
}

void InspectorPage::open(const Lookup &lookup, const Device &device)
{
    if (lookup.mismatch) {
        const QString title = tr("%1, as recorded").arg(kindText(lookup.kind));
        addPane(std::make_shared<RecordedSource>(title, lookup.size, *lookup.mismatch), title)
            .showMismatch(lookup.mismatch->offset);
        return;
    }
    setCurrentIndex(0);
    m_kind->setCurrentText(kindText(lookup.kind));
    m_size->setText(QString::number(lookup.size.count));
    if (m_target && m_target->device.name == device.name)
        create({lookup.kind, lookup.size}, [this](const auto &region) { addRegion(region); });
    else
        m_jobs->complain(
            tr("That result is from %1. Choose that device in the toolbar, or create the "
               "region on this one.")
                .arg(qText(device.name)));
}

void InspectorPage::create(const CreateRegion &request, const Opened &opened)
{
    setCurrentIndex(0);
    if (!m_jobs->isFree())
        return;
    if (!m_target || !m_plan) {
        m_jobs->complain(m_plan ? tr("Choose a device in the toolbar.") : m_plan.error());
        return;
    }
    std::shared_ptr<Session> session = m_session.lock();
    const bool hasNewOptions = std::exchange(m_sessionPlan, *m_plan) != *m_plan;
    if (!session || !session->loss().isEmpty() || session->target() != *m_target || hasNewOptions)
        m_session = session = {new Session(*m_target, *m_plan, m_machine),
                               [](Session *ended) { ended->deleteLater(); }};

    const auto created = [this, opened, session](const LiveRegion::Created &region) {
        m_jobs->finish();
        region ? opened(*region) : m_jobs->complain(region.error());
    };
    m_jobs->start(*session, LiveRegion::create(session, request, this, created),
                  tr("Creating and filling %1…").arg(exactSizeText(request.size).onScreen()));
}

QList<RegionPane *> InspectorPage::panes() const
{
    return findChildren<RegionPane *>();
}

RegionPane &InspectorPage::addPane(const std::shared_ptr<Source> &source, const QString &title,
                                   const QString &declaration)
{
    // An address means something only in the worker that holds the pointer.
    const Resolver resolve =
        [this, own = qobject_cast<LiveRegion *>(source.get())](std::uint64_t address) {
            std::vector<LiveRegion *> regions;
            for (const RegionPane *pane : panes())
                if (own && pane->region() && &pane->region()->session() == &own->session())
                    regions.push_back(pane->region());
            return destinationOf(address, regions);
        };
    auto *pane = new RegionPane(source, resolve, declaration);
    connect(source.get(), &Source::changed, this, [this] {
        if (auto *shown = qobject_cast<RegionPane *>(currentWidget()))
            shown->view().viewport()->update(); // it may show this source's strings
    });
    connect(&pane->view(), &MemoryView::followed, this,
            [this, pane](const Destination &destination) {
                for (RegionPane *other : panes()) {
                    if (&other->source() == destination.source) {
                        setCurrentWidget(other);
                        other->arriveAt(destination.offset, pane->view().caretField().member.kind
                                                                == Member::Kind::StringPointer);
                    }
                }
            });
    setCurrentIndex(addTab(pane, title));
    pane->setFocus();
    return *pane;
}

void InspectorPage::addRegion(const std::shared_ptr<LiveRegion> &region, const QString &declaration)
{
    RegionPane &pane = addPane(
        region,
        QString("%1 %2, %3")
            .arg(region->name(), kindText(region->kind()), sizeText(region->size()).onScreen()),
        declaration);
    setTabToolTip(currentIndex(),
                  Qt::convertFromPlainText(qText(region->session().target().device.name) + '\n'
                                           + exactSizeText(region->size()).onScreen()));
    connect(&region->session(), &Session::lost, &pane, [this, &pane] {
        setTabText(indexOf(&pane), tr("gone: %1").arg(tabText(indexOf(&pane))));
    });
    connect(&pane, &RegionPane::replacementWanted, this, [this, &pane] {
        pane.deleteLater();
        create({pane.region()->kind(), pane.region()->size()},
               [this](const auto &fresh) { addRegion(fresh); });
    });
}

} // namespace clmemlab
