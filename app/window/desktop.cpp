#include "window/desktop.h"

#include <QApplication>
#include <QIcon>
#include <QLibraryInfo>
#include <QPalette>
#include <QTranslator>

namespace clmemlab {

void setUpDesktop(QApplication &application)
{
    QGuiApplication::setDesktopFileName("clmemlab");
    QGuiApplication::setWindowIcon(QIcon(":/clmemlab.svg"));
    for (const auto &[name, folder] :
         {std::pair<QString, QString>{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
          {"clmemlab", ":/i18n"}}) {
        auto *translator = new QTranslator(&application);
        // By its first language alone, or German as a second choice would win over English.
        if (translator->load(name + '_' + QLocale().uiLanguages().value(0).left(2), folder))
            QCoreApplication::installTranslator(translator);
    }
}

void applyAppearance(Appearance appearance)
{
    if (appearance == Appearance::System) {
        QApplication::setPalette(QPalette());
        return;
    }
    const bool dark = appearance == Appearance::Dark;
    const QColor ground(dark ? 0x303236U : 0xefefefU);
    QPalette palette(ground, ground);
    const QColor ink(dark ? 0xe8e8e8U : 0U);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, 0x8c8c8cU);
    }
    for (const auto &[role, darkShade, lightShade] :
         {std::tuple{QPalette::Base, 0x1f2023U, 0xffffffU},
          {QPalette::AlternateBase, 0x292b2fU, 0xf5f5f5U},
          {QPalette::ToolTipBase, 0x292b2fU, 0xffffdcU},
          {QPalette::PlaceholderText, 0x9a9a9aU, 0x767676U},
          {QPalette::Highlight, 0x2a6fa8U, 0x2a6fa8U},
          {QPalette::HighlightedText, 0xffffffU, 0xffffffU},
          {QPalette::Link, 0x6cb8f0U, 0x0072b2U}})
        palette.setColor(role, dark ? darkShade : lightShade);
    QApplication::setPalette(palette);
}

} // namespace clmemlab
