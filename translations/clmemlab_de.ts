<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>catalogue</name>
    <message>
        <source>reported maximum</source>
        <translation>gemeldetes Maximum</translation>
    </message>
    <message>
        <source>reported global</source>
        <translation>gemeldeter globaler Speicher</translation>
    </message>
    <message>
        <source>Kernel read</source>
        <translation>Lesen im Kernel</translation>
    </message>
    <message>
        <source>Kernel write</source>
        <translation>Schreiben im Kernel</translation>
    </message>
    <message>
        <source>Kernel copy</source>
        <translation>Kopieren im Kernel</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Read speed as more is held</source>
        <translation>Lesegeschwindigkeit bei wachsender Belegung</translation>
    </message>
    <message>
        <source>First write</source>
        <translation>Erstes Schreiben</translation>
    </message>
    <message>
        <source>Available on the host</source>
        <translation>Verfügbar auf dem Host</translation>
    </message>
    <message>
        <source>Swap in use</source>
        <translation>Belegter Swap</translation>
    </message>
    <message>
        <source>Free on the device</source>
        <translation>Frei auf dem Gerät</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Hart</translation>
    </message>
    <message>
        <source>Nodes verified</source>
        <translation>Verifizierte Knoten</translation>
    </message>
    <message>
        <source>that work here</source>
        <translation>die hier funktionieren</translation>
    </message>
    <message>
        <source>within the reported maximum</source>
        <translation>innerhalb des gemeldeten Maximums</translation>
    </message>
    <message>
        <source>under 2^31 bytes, as for Java</source>
        <translation>unter 2^31 Bytes, wie für Java</translation>
    </message>
    <message>
        <source>A plain buffer from clCreateBuffer.</source>
        <translation>Ein einfacher Puffer aus clCreateBuffer.</translation>
    </message>
    <message>
        <source>A buffer over the program&apos;s own memory (CL_MEM_USE_HOST_PTR).</source>
        <translation>Ein Puffer über dem eigenen Speicher des Programms (CL_MEM_USE_HOST_PTR).</translation>
    </message>
    <message>
        <source>Shared virtual memory from clSVMAlloc, which the host must map.</source>
        <translation>Gemeinsamer virtueller Speicher aus clSVMAlloc, den der Host mappen muss.</translation>
    </message>
    <message>
        <source>Shared virtual memory that the host uses without mapping it.</source>
        <translation>Gemeinsamer virtueller Speicher, den der Host ohne Mapping nutzt.</translation>
    </message>
    <message>
        <source>Plain host memory, handed to a kernel as it is.</source>
        <translation>Gewöhnlicher Host-Speicher, der unverändert an einen Kernel geht.</translation>
    </message>
    <message>
        <source>Resident in the process</source>
        <translation>Im Prozess resident</translation>
    </message>
    <message>
        <source>A buffer that the driver allocates for the host to map (CL_MEM_ALLOC_HOST_PTR).</source>
        <translation>Ein Puffer, den der Treiber so anlegt, dass der Host ihn mappen kann (CL_MEM_ALLOC_HOST_PTR).</translation>
    </message>
</context>
<context>
    <name>clmemlab::Canvas</name>
    <message>
        <source>Click to hide or show it.</source>
        <translation>Ein Klick blendet die Kurve aus oder ein.</translation>
    </message>
</context>
<context>
    <name>clmemlab::ComparePage</name>
    <message>
        <source>This page sets runs beside each other. Pick two or more in the list of runs, with Ctrl or Shift held; the others are held against the first. The list ends with real runs to compare with, and File, Open also takes saved clinfo output.</source>
        <translation>Diese Seite stellt Läufe nebeneinander. Wählen Sie mit Strg oder Umschalt zwei oder mehr in der Liste der Läufe; die übrigen werden am ersten gemessen. Die Liste endet mit echten Läufen zum Vergleich, und Datei, Öffnen nimmt auch gespeicherte Ausgaben von clinfo.</translation>
    </message>
</context>
<context>
    <name>clmemlab::Connection</name>
    <message>
        <source>%1 is version %2, but this program is %3.</source>
        <translation>%1 hat Version %2, dieses Programm aber %3.</translation>
    </message>
    <message>
        <source>%1 ended at once: %2</source>
        <translation>%1 wurde sofort beendet: %2</translation>
    </message>
</context>
<context>
    <name>clmemlab::DeviceBox</name>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Asking the drivers…</source>
        <translation>Die Treiber werden abgefragt…</translation>
    </message>
    <message>
        <source>No OpenCL device</source>
        <translation>Kein OpenCL-Gerät</translation>
    </message>
</context>
<context>
    <name>clmemlab::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find 1.5, 1..2, nan, inf, mismatch, hex de ad or &quot;text&quot;</source>
        <translation>Suche: 1.5, 1..2, nan, inf, mismatch, hex de ad oder &quot;Text&quot;</translation>
    </message>
    <message>
        <source>A value or a range of the type shown, NaN, infinity, a mismatch with the pattern, bytes in hex, or text in quotes.</source>
        <translation>Ein Wert oder Intervall des angezeigten Typs, NaN, Unendlich, eine Abweichung vom Muster, Bytes in Hex oder Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Mismatch with the pattern</source>
        <translation>Abweichung vom Muster</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Infinity</source>
        <translation>Unendlich</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Found at %1.</source>
        <translation>Gefunden bei %1.</translation>
    </message>
    <message>
        <source>No match in %1, searched in %2 s.</source>
        <translation>Kein Treffer in %1, durchsucht in %2 s.</translation>
    </message>
</context>
<context>
    <name>clmemlab::FormatBar</name>
    <message>
        <source>Big-endian</source>
        <translation>Big-Endian</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Data starts at</source>
        <translation>Daten beginnen bei</translation>
    </message>
    <message>
        <source>origin 0</source>
        <translation>Ursprung 0</translation>
    </message>
    <message>
        <source>The offset at which values, records and array indices begin, as after a file&apos;s header.</source>
        <translation>Der Offset, an dem Werte, Datensätze und Array-Indizes beginnen, etwa nach einem Dateikopf.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Vector width</source>
        <translation>Vektorbreite</translation>
    </message>
    <message>
        <source>Shows the test pattern beside the bytes, and marks those that differ.</source>
        <translation>Zeigt das Testmuster neben den Bytes und markiert Abweichungen.</translation>
    </message>
</context>
<context>
    <name>clmemlab::InspectorPage</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Any size within the safe limits, such as 4GiB or 2^32+16.</source>
        <translation>Jede Größe innerhalb der sicheren Grenzen, etwa 4GiB oder 2^32+16.</translation>
    </message>
    <message>
        <source>New region</source>
        <translation>Neuer Bereich</translation>
    </message>
    <message>
        <source>Close the region</source>
        <translation>Bereich schließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>the test pattern</source>
        <translation>Testmuster</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>floats 0, 1, 2…</source>
        <translation>Floats 0, 1, 2…</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Try linked structs</source>
        <translation>Verkettete Structs testen</translation>
    </message>
    <message>
        <source>A region is one allocation on the device. You can read and edit it as hex, values or structs, search it, load a file into it and run a kernel on it. Only what is in view is mapped, so any size is as quick as any other.</source>
        <translation>Ein Bereich ist eine Allokation auf dem Gerät. Sie können ihn als Hex, Werte oder Structs lesen und bearbeiten, ihn durchsuchen, eine Datei hineinladen und einen Kernel darauf ausführen. Nur der sichtbare Teil wird gemappt, daher ist jede Größe gleich schnell.</translation>
    </message>
    <message>
        <source>Look inside the memory of %1</source>
        <translation>In den Speicher von %1 schauen</translation>
    </message>
    <message>
        <source>A region has at least one byte.</source>
        <translation>Ein Bereich hat mindestens ein Byte.</translation>
    </message>
    <message>
        <source>%1, as recorded</source>
        <translation>%1, wie aufgezeichnet</translation>
    </message>
    <message>
        <source>Creating and filling %1…</source>
        <translation>Anlegen und Füllen von %1…</translation>
    </message>
    <message>
        <source>gone: %1</source>
        <translation>verloren: %1</translation>
    </message>
    <message>
        <source>Choose a device in the toolbar.</source>
        <translation>Wählen Sie ein Gerät in der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>That result is from %1. Choose that device in the toolbar, or create the region on this one.</source>
        <translation>Dieses Ergebnis stammt von %1. Wählen Sie jenes Gerät in der Werkzeugleiste, oder legen Sie den Bereich auf diesem an.</translation>
    </message>
</context>
<context>
    <name>clmemlab::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Wait until this is done, or cancel it.</source>
        <translation>Warten Sie, bis der Vorgang fertig ist, oder brechen Sie ihn ab.</translation>
    </message>
</context>
<context>
    <name>clmemlab::MainWindow</name>
    <message>
        <source>Another run is using this device, and each would disturb the other&apos;s results. Run anyway?</source>
        <translation>Ein anderer Lauf nutzt dieses Gerät; beide würden einander die Ergebnisse verfälschen. Trotzdem starten?</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>There are runs that have not been saved. Close anyway?</source>
        <translation>Es gibt ungespeicherte Läufe. Trotzdem schließen?</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Abbre&amp;chen</translation>
    </message>
    <message>
        <source>clmemlab run (*.json)</source>
        <translation>clmemlab-Lauf (*.json)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Runs and clinfo output (*.json *.txt *.log *.journal)</source>
        <translation>Läufe und clinfo-Ausgaben (*.json *.txt *.log *.journal)</translation>
    </message>
    <message>
        <source>Any file (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Save Run…</source>
        <translation>Lauf &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Markdown report (*.md)</source>
        <translation>Markdown-Bericht (*.md)</translation>
    </message>
    <message>
        <source>Reproducer in C (*.c)</source>
        <translation>Testfall in C (*.c)</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Save &amp;Page as a Picture…</source>
        <translation>Seite als &amp;Bild speichern…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Copy Page as a Picture</source>
        <translation>Seite als Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Bug Report…</source>
        <translation>Fehlerbe&amp;richt…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Bee&amp;nden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>The run&apos;s name:</source>
        <translation>Name des Laufs:</translation>
    </message>
    <message>
        <source>&amp;Annotate…</source>
        <translation>K&amp;ommentieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>A note, which its Overview and its reports show:</source>
        <translation>Ein Kommentar für die Übersicht und die Berichte des Laufs:</translation>
    </message>
    <message>
        <source>Move to the &amp;Trash</source>
        <translation>In den &amp;Papierkorb</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>&amp;Systemfarben</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About clmemlab</source>
        <translation>Über &amp;clmemlab</translation>
    </message>
    <message>
        <source>clmemlab %1 finds and proves how much memory an OpenCL device really gives.

It is free software under the GNU GPL, version 3 or later, and uses Qt and QCustomPlot. The German text is model-translated.

Runs are kept in %2.</source>
        <translation>clmemlab %1 ermittelt und belegt, wie viel Speicher ein OpenCL-Gerät wirklich bereitstellt.

Es ist freie Software unter der GNU GPL, Version 3 oder neuer, und nutzt Qt und QCustomPlot. Der deutsche Text wurde von einem Sprachmodell übersetzt.

Läufe werden in %2 abgelegt.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Find the limits, test the calls and measure the peak speed (Ctrl+R)</source>
        <translation>Die Grenzen finden, die Aufrufe prüfen und das höchste Tempo messen (Strg+R)</translation>
    </message>
    <message>
        <source>Run &amp;Everything</source>
        <translation>&amp;Alles messen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>R&amp;uns</source>
        <translation>Lä&amp;ufe</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Terms and Manual</source>
        <translation>&amp;Begriffe und Handbuch</translation>
    </message>
</context>
<context>
    <name>clmemlab::MemoryView</name>
    <message>
        <source>Copied %1.</source>
        <translation>%1 kopiert.</translation>
    </message>
    <message>
        <source>At most %1 can be copied or pasted. Use a file for more.</source>
        <translation>Höchstens %1 lassen sich kopieren oder einfügen. Nutzen Sie für mehr eine Datei.</translation>
    </message>
    <message>
        <source>These bytes are from a run, and cannot be edited.</source>
        <translation>Diese Bytes stammen aus einem Lauf und lassen sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>That does not fit before the end of the region.</source>
        <translation>Das passt nicht mehr vor das Ende des Bereichs.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy as hex</source>
        <translation>Als Hex kopieren</translation>
    </message>
    <message>
        <source>Copy as values</source>
        <translation>Als Werte kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>There is no edit to redo.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>There is no edit to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>This pointer leads into no open SVM region, so it is not followed.</source>
        <translation>Dieser Zeiger führt in keinen offenen SVM-Bereich und wird daher nicht verfolgt.</translation>
    </message>
    <message>
        <source>The text is longer than the %1 of this member.</source>
        <translation>Der Text ist länger als die %1 dieses Felds.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Neuer Wert</translation>
    </message>
</context>
<context>
    <name>clmemlab::Navigator</name>
    <message>
        <source>Filling…</source>
        <translation>Wird gefüllt…</translation>
    </message>
    <message>
        <source>Filled %1.</source>
        <translation>%1 gefüllt.</translation>
    </message>
    <message>
        <source>Nothing is selected. Fill all %1? That cannot be undone.</source>
        <translation>Nichts ist ausgewählt. Die gesamten %1 füllen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Loaded %1 at %2.</source>
        <translation>%1 bei %2 geladen.</translation>
    </message>
    <message>
        <source>Saved %1 to %2.</source>
        <translation>%1 in %2 gespeichert.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>Füllen mit</translation>
    </message>
    <message>
        <source>Any file (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Raw bytes (*.bin)</source>
        <translation>Rohdaten (*.bin)</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Load a file at the cursor…</source>
        <translation>Datei am Cursor laden…</translation>
    </message>
    <message>
        <source>Save bytes…</source>
        <translation>Bytes speichern…</translation>
    </message>
    <message>
        <source>Fill and Save take the selection, or else the whole region. A constant that you type, and the ramp 0, 1, 2…, have the type shown above. Filling and loading cannot be undone.</source>
        <translation>Füllen und Speichern gelten für die Auswahl, sonst für den ganzen Bereich. Eine eingegebene Konstante und die Rampe 0, 1, 2… haben den oben gezeigten Typ. Füllen und Laden lassen sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Offset %1</source>
        <translation>Offset %1</translation>
    </message>
    <message>
        <source>element %1</source>
        <translation>Element %1</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>The minimum, maximum and mean of the selection, or else of the whole region, and a plot of its values. The device works them out.</source>
        <translation>Minimum, Maximum und Mittelwert der Auswahl, sonst des ganzen Bereichs, und ein Diagramm der Werte. Das Gerät berechnet sie.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>Kernel file</source>
        <translation>Kernel-Datei</translation>
    </message>
    <message>
        <source>a .cl file</source>
        <translation>eine .cl-Datei</translation>
    </message>
    <message>
        <source>It is read again each time that it is run.</source>
        <translation>Sie wird bei jeder Ausführung neu gelesen.</translation>
    </message>
    <message>
        <source>Kernel name</source>
        <translation>Kernel-Name</translation>
    </message>
    <message>
        <source>its first kernel</source>
        <translation>erster Kernel</translation>
    </message>
    <message>
        <source>The kernel to run, if the file has several.</source>
        <translation>Der auszuführende Kernel, falls die Datei mehrere enthält.</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>Build-Protokoll</translation>
    </message>
    <message>
        <source>The kernel gets the region, and the number of elements if it wants it: kernel void f(global float *data, ulong count). It runs once for each element of the type that it takes, or each record shown. What it changes is underlined. The build log appears here.</source>
        <translation>Der Kernel erhält den Bereich und bei Bedarf die Anzahl der Elemente: kernel void f(global float *data, ulong count). Er läuft einmal je Element seines Parametertyps oder je angezeigtem Datensatz. Was er ändert, wird unterstrichen. Das Build-Protokoll erscheint hier.</translation>
    </message>
    <message>
        <source>The kernel ran on %1 elements.</source>
        <translation>Der Kernel lief auf %1 Elementen.</translation>
    </message>
    <message>
        <source>Running the kernel. Cancelling it loses the regions.</source>
        <translation>Der Kernel läuft. Bei einem Abbruch gehen die Bereiche verloren.</translation>
    </message>
    <message>
        <source>OpenCL C (*.cl)</source>
        <translation>OpenCL C (*.cl)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Run the kernel</source>
        <translation>Kernel ausführen</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Go to 2^32-16, or [z,y,x] in 64x64x64</source>
        <translation>Gehe zu 2^32-16 oder [z,y,x] in 64x64x64</translation>
    </message>
    <message>
        <source>An offset in bytes; +16 or -1K from the cursor; an element such as [12] or [3,2,1] in 64x64x64; or 1G..2G to select.</source>
        <translation>Ein Offset in Bytes; +16 oder -1K ab dem Cursor; ein Element wie [12] oder [3,2,1] in 64x64x64; oder 1G..2G zum Auswählen.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>That is beyond the region, whose last byte is at %1.</source>
        <translation>Das liegt außerhalb des Bereichs, dessen letztes Byte bei %1 steht.</translation>
    </message>
    <message>
        <source>The range ends before it begins.</source>
        <translation>Das Intervall endet vor seinem Anfang.</translation>
    </message>
    <message>
        <source>Struct declaration</source>
        <translation>Struct-Deklaration</translation>
    </message>
    <message>
        <source>Type an OpenCL C struct, and each row becomes a record. Enter or a double click follows a pointer into an open SVM region.</source>
        <translation>Geben Sie ein Struct in OpenCL C ein, und jede Zeile wird zu einem Datensatz. Eingabetaste oder Doppelklick folgt einem Zeiger in einen offenen SVM-Bereich.</translation>
    </message>
    <message>
        <source>A record has %1 bytes and is aligned to %2. A pointer that is marked with ? leads into no open SVM region.</source>
        <translation>Ein Datensatz hat %1 Bytes und ist auf %2 ausgerichtet. Ein mit ? markierter Zeiger führt in keinen offenen SVM-Bereich.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
</context>
<context>
    <name>clmemlab::OptionsForm</name>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>a safe share</source>
        <translation>sicherer Anteil</translation>
    </message>
    <message>
        <source>The most that an experiment may hold, such as 4GiB or 2^31.</source>
        <translation>Was ein Experiment höchstens belegen darf, etwa 4GiB oder 2^31.</translation>
    </message>
    <message>
        <source>Chunk</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>The size of the pieces in which memory is filled.</source>
        <translation>Die Größe der Blöcke, in denen der Speicher gefüllt wird.</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>How long one call may stay silent before it counts as a hang.</source>
        <translation>Wie lange ein Aufruf stumm bleiben darf, bevor er als Hänger gilt.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>Names the run in the list and in the CSV.</source>
        <translation>Benennt den Lauf in der Liste und in der CSV-Datei.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translation>NAME=WERT</translation>
    </message>
    <message>
        <source>Environment variables for the driver, with spaces between them. They run beside an unchanged baseline, and the same name again adds a variant.</source>
        <translation>Umgebungsvariablen für den Treiber, durch Leerzeichen getrennt. Sie laufen neben einer unveränderten Basis; ein wiederholter Name ergibt eine weitere Variante.</translation>
    </message>
    <message>
        <source>Over&amp;subscribe</source>
        <translation>Überb&amp;uchen</translation>
    </message>
    <message>
        <source>&amp;Budget</source>
        <translation>&amp;Budget</translation>
    </message>
    <message>
        <source>Chun&amp;k</source>
        <translation>Bloc&amp;k</translation>
    </message>
    <message>
        <source>&amp;Timeout</source>
        <translation>&amp;Timeout</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Go past the safe limits, up to the budget or else twice the device&apos;s memory.</source>
        <translation>Die sicheren Grenzen überschreiten: bis zum Budget, sonst bis zum doppelten Gerätespeicher.</translation>
    </message>
    <message>
        <source>This driver&apos;s switches</source>
        <translation>Schalter dieses Treibers</translation>
    </message>
    <message>
        <source>%1 (obsolete)</source>
        <translation>%1 (veraltet)</translation>
    </message>
    <message>
        <source>No switches are known for this driver</source>
        <translation>Für diesen Treiber sind keine Schalter bekannt</translation>
    </message>
    <message>
        <source>Choose at least one kind of memory.</source>
        <translation>Wählen Sie mindestens eine Speicherart.</translation>
    </message>
    <message>
        <source>Oversubscribing takes more memory than is free: up to the budget, or else twice the device&apos;s memory. It can freeze the desktop, hang the GPU or make the machine swap. Save your work first.

Allow it?</source>
        <translation>Überbuchen belegt mehr Speicher, als frei ist: bis zum Budget, sonst bis zum doppelten Gerätespeicher. Dabei kann der Desktop einfrieren, die GPU hängen oder der Rechner auslagern. Speichern Sie vorher Ihre Arbeit.

Zulassen?</translation>
    </message>
    <message>
        <source>An option is not valid.</source>
        <translation>Eine Option ist ungültig.</translation>
    </message>
</context>
<context>
    <name>clmemlab::PlotView</name>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Drag over the plot, or hold Ctrl and turn the wheel, to zoom.</source>
        <translation>Zum Zoomen über das Diagramm ziehen oder mit gedrückter Strg-Taste das Mausrad drehen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
</context>
<context>
    <name>clmemlab::RegionPane</name>
    <message>
        <source>At the cursor</source>
        <translation>Am Cursor</translation>
    </message>
    <message>
        <source>Struct</source>
        <translation>Struct</translation>
    </message>
    <message>
        <source>Overview of the selection</source>
        <translation>Übersicht der Auswahl</translation>
    </message>
    <message>
        <source>Statistics and plot</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Fill, load and save</source>
        <translation>Füllen, Laden, Speichern</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Create a new region</source>
        <translation>Neuen Bereich anlegen</translation>
    </message>
    <message>
        <source>The run kept the bytes from the first wrong one on. The others are shown as dots.</source>
        <translation>Der Lauf hat die Bytes ab dem ersten falschen aufbewahrt. Die übrigen erscheinen als Punkte.</translation>
    </message>
    <message>
        <source>The process that held this region has ended, so it is gone: %1</source>
        <translation>Der Prozess, der diesen Bereich hielt, ist beendet, daher ist der Bereich verloren: %1</translation>
    </message>
</context>
<context>
    <name>clmemlab::ResultTabs</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>How should I move</source>
        <translation>Wie übertrage ich</translation>
    </message>
    <message>
        <source>A size, such as 4KiB or 1.5G.</source>
        <translation>Eine Größe, etwa 4KiB oder 1.5G.</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Passt es?</translation>
    </message>
    <message>
        <source>Sizes, or shapes with a type and the slowest axis first.</source>
        <translation>Größen, oder Formen mit Typ und der langsamsten Achse zuerst.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>This page holds a fault.</source>
        <translation>Diese Seite enthält einen Fehler.</translation>
    </message>
</context>
<context>
    <name>clmemlab::RunList</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>clmemlab::RunModel</name>
    <message>
        <source>not saved</source>
        <translation>ungespeichert</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash: %2.</source>
        <translation>%1 lässt sich nicht in den Papierkorb verschieben: %2.</translation>
    </message>
</context>
<context>
    <name>clmemlab::Strip</name>
    <message>
        <source>zero</source>
        <translation>null</translation>
    </message>
    <message>
        <source>intact pattern</source>
        <translation>Muster intakt</translation>
    </message>
    <message>
        <source>other</source>
        <translation>anderes</translation>
    </message>
    <message>
        <source>has NaN</source>
        <translation>mit NaN</translation>
    </message>
    <message>
        <source>not looked at yet</source>
        <translation>noch nicht geprüft</translation>
    </message>
    <message>
        <source>Overview of the region</source>
        <translation>Übersicht des Bereichs</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
</context>
<context>
    <name>clmemlab::Text</name>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 auf %3</translation>
    </message>
    <message>
        <source>%1 appeared</source>
        <translation>%1 kam hinzu</translation>
    </message>
    <message>
        <source>%1 went</source>
        <translation>%1 entfiel</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>reported maximum</source>
        <translation>gemeldetes Maximum</translation>
    </message>
    <message>
        <source>Set-up that differs</source>
        <translation>Unterschiede im Aufbau</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verifiziert</translation>
    </message>
    <message>
        <source>Worse than the first in</source>
        <translation>Schlechter als der erste bei</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>It reports %1 in one allocation, which was not tested.</source>
        <translation>Es meldet %1 für eine Allokation; das wurde nicht getestet.</translation>
    </message>
    <message>
        <source>Findings in %1: %2.</source>
        <translation>Befunde in %1: %2.</translation>
    </message>
    <message>
        <source>OpenCL memory: what drivers report, and what they give</source>
        <translation>OpenCL-Speicher: was Treiber melden und was sie liefern</translation>
    </message>
    <message>
        <source>A survey of %1 OpenCL devices and runs</source>
        <translation>Ein Überblick über %1 OpenCL-Geräte und Läufe</translation>
    </message>
    <message>
        <source>The first: %1</source>
        <translation>Der erste: %1</translation>
    </message>
    <message>
        <source>▲ is better and ▼ is worse than the first, beyond the spread and by more than %1. “At least” is no limit, and is marked only against a limit below it.</source>
        <translation>▲ ist besser und ▼ schlechter als der erste, über die Streuung hinaus und um mehr als %1. „Mindestens“ ist keine Grenze und wird nur gegenüber einer niedrigeren Grenze markiert.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Driver build</source>
        <translation>Treiber-Build</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>Host-Speicher</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Chunk</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Oversubscribed</source>
        <translation>Überbucht</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Reported by the driver</source>
        <translation>Vom Treiber gemeldet</translation>
    </message>
    <message>
        <source>Verified limit</source>
        <translation>Verifizierte Grenze</translation>
    </message>
    <message>
        <source>At least: no limit was reached</source>
        <translation>Mindestens: keine Grenze erreicht</translation>
    </message>
    <message>
        <source>%1, %2 of reported</source>
        <translation>%1, %2 des gemeldeten Werts</translation>
    </message>
    <message>
        <source>Largest single allocation: reported, and really there</source>
        <translation>Größte Einzelallokation: gemeldet und wirklich vorhanden</translation>
    </message>
    <message>
        <source>Verified means that one kernel wrote every byte and a later one found every byte intact.</source>
        <translation>Verifiziert heißt: Ein Kernel hat jedes Byte geschrieben, und ein späterer fand jedes Byte intakt vor.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>For a plain buffer. Points are medians, and whiskers quartiles.</source>
        <translation>Für einen einfachen Puffer. Punkte sind Mediane, Whisker Quartile.</translation>
    </message>
    <message>
        <source>Working set</source>
        <translation>Arbeitsmenge</translation>
    </message>
    <message>
        <source>Upload from pinned memory</source>
        <translation>Upload aus gepinntem Speicher</translation>
    </message>
    <message>
        <source>Time for a load</source>
        <translation>Zeit je Lesezugriff</translation>
    </message>
    <message>
        <source>Total held</source>
        <translation>Insgesamt belegt</translation>
    </message>
    <message>
        <source>Largest single allocation, as a share of global memory</source>
        <translation>Größte Einzelallokation als Anteil am globalen Speicher</translation>
    </message>
    <message>
        <source>Each device has a mark for what it reports and, above or below it, one for what was verified.</source>
        <translation>Jedes Gerät hat eine Marke für den gemeldeten Wert und, darüber oder darunter, eine für den verifizierten.</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Share of global memory (%)</source>
        <translation>Anteil am globalen Speicher (%)</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>„%1“ ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>%1 is too small: the least is %2. Is a unit missing, as in 4GiB?</source>
        <translation>%1 ist zu klein: Das Minimum ist %2. Fehlt eine Einheit, wie in 4GiB?</translation>
    </message>
    <message>
        <source>“%1” is not a number of seconds from 0.1 to %2.</source>
        <translation>„%1“ ist keine Sekundenzahl von 0.1 bis %2.</translation>
    </message>
    <message>
        <source>“%1” is not a percentage from 0 to below 100.</source>
        <translation>„%1“ ist kein Prozentwert von 0 bis unter 100.</translation>
    </message>
    <message>
        <source>“%1” is not like NAME=VALUE.</source>
        <translation>„%1“ hat nicht die Form NAME=WERT.</translation>
    </message>
    <message>
        <source>%1 chooses the driver, so set it before clmemlab starts.</source>
        <translation>%1 wählt den Treiber; setzen Sie die Variable daher vor dem Start von clmemlab.</translation>
    </message>
    <message>
        <source>A run has at most %1 variants.</source>
        <translation>Ein Lauf hat höchstens %1 Varianten.</translation>
    </message>
    <message>
        <source>the comma could be a decimal point or not; write 1.5G or 1500M</source>
        <translation>das Trennzeichen ist mehrdeutig; schreiben Sie 1,5G oder 1500M</translation>
    </message>
    <message>
        <source>write it like 4GiB, 1.5G, 512M, 2^31+1 or 0x80000000</source>
        <translation>schreiben Sie etwa 4GiB, 1.5G, 512M, 2^31+1 oder 0x80000000</translation>
    </message>
    <message>
        <source>a fraction needs a unit, as in 1.5G</source>
        <translation>eine Kommazahl braucht eine Einheit, wie in 1.5G</translation>
    </message>
    <message>
        <source>it is larger than %1</source>
        <translation>der Wert ist größer als %1</translation>
    </message>
    <message>
        <source>it is negative</source>
        <translation>der Wert ist negativ</translation>
    </message>
    <message>
        <source>it is too long</source>
        <translation>die Eingabe ist zu lang</translation>
    </message>
    <message>
        <source>“%1” is not a size: %2.</source>
        <translation>„%1“ ist keine Größe: %2.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2, or a vector such as float4.</source>
        <translation>„%1“ ist weder einer der Typen %2 noch ein Vektor wie float4.</translation>
    </message>
    <message>
        <source>“%1” is not a shape: %2.</source>
        <translation>„%1“ ist keine Form: %2.</translation>
    </message>
    <message>
        <source>write up to 8 lengths from 1, like 1024x1024x512 or 1024^3</source>
        <translation>schreiben Sie bis zu 8 Längen ab 1, etwa 1024x1024x512 oder 1024^3</translation>
    </message>
    <message>
        <source>It is zero.</source>
        <translation>Die Größe ist null.</translation>
    </message>
    <message>
        <source>Give the type too, as in %1:float.</source>
        <translation>Geben Sie auch den Typ an, wie in %1:float.</translation>
    </message>
    <message>
        <source>A shape is like 1024x1024x512:float.</source>
        <translation>Eine Form sieht so aus: 1024x1024x512:float.</translation>
    </message>
    <message>
        <source>It is larger than %1.</source>
        <translation>Das ist größer als %1.</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>%1 lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>es ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>%1 has %2 and does not fit at offset %3: the region has %4.</source>
        <translation>%1 hat %2 und passt nicht an Offset %3: Der Bereich hat %4.</translation>
    </message>
    <message>
        <source>a source file is at most %1</source>
        <translation>eine Quelldatei hat höchstens %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>erwartet</translation>
    </message>
    <message>
        <source>Cannot create %1 of %2 memory: %3</source>
        <translation>%1 %2-Speicher lassen sich nicht anlegen: %3</translation>
    </message>
    <message>
        <source>No value lies from %1 to %2.</source>
        <translation>Zwischen %1 und %2 liegt kein Wert.</translation>
    </message>
    <message>
        <source>A search is for at most %1.</source>
        <translation>Ein Suchbegriff hat höchstens %1.</translation>
    </message>
    <message>
        <source>Give a shape with a length for each index, as in [3,2,1] in 64x64x64.</source>
        <translation>Geben Sie eine Form mit einer Länge je Index an, etwa [3,2,1] in 64x64x64.</translation>
    </message>
    <message>
        <source>“%1” is not an index from 0 to %2.</source>
        <translation>„%1“ ist kein Index von 0 bis %2.</translation>
    </message>
    <message>
        <source>A fill is pattern, zeros, ramp or a constant.</source>
        <translation>Gefüllt wird mit pattern, zeros, ramp oder einer Konstante.</translation>
    </message>
    <message>
        <source>A constant has 1, 2, 4, 8 or 16 values.</source>
        <translation>Eine Konstante hat 1, 2, 4, 8 oder 16 Werte.</translation>
    </message>
    <message>
        <source>Only a floating-point type has NaN and infinity.</source>
        <translation>Nur Gleitkommatypen kennen NaN und Unendlich.</translation>
    </message>
    <message>
        <source>expected a struct, such as struct { float4 position; int id; };</source>
        <translation>Struct erwartet, etwa struct { float4 position; int id; };</translation>
    </message>
    <message>
        <source>expected “%1”</source>
        <translation>„%1“ erwartet</translation>
    </message>
    <message>
        <source>a record has at most %1 and %2 scalars</source>
        <translation>ein Datensatz hat höchstens %1 und %2 Skalare</translation>
    </message>
    <message>
        <source>this is nested more than %1 deep</source>
        <translation>dies ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>only the attributes packed and aligned(N) are known</source>
        <translation>nur die Attribute packed und aligned(N) sind bekannt</translation>
    </message>
    <message>
        <source>an alignment is a power of two</source>
        <translation>eine Ausrichtung muss eine Zweierpotenz sein</translation>
    </message>
    <message>
        <source>“%1” is not a known type</source>
        <translation>„%1“ ist kein bekannter Typ</translation>
    </message>
    <message>
        <source>this type has no size here, so only a pointer to it can be a member</source>
        <translation>dieser Typ hat hier keine Größe, daher kann nur ein Zeiger darauf ein Feld sein</translation>
    </message>
    <message>
        <source>expected a name</source>
        <translation>Name erwartet</translation>
    </message>
    <message>
        <source>OpenCL C has no bit-fields</source>
        <translation>OpenCL C hat keine Bitfelder</translation>
    </message>
    <message>
        <source>A declaration has at most %1 characters.</source>
        <translation>Eine Deklaration hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3.</source>
        <translation>Zeile %1, Spalte %2: %3.</translation>
    </message>
    <message>
        <source>“%1” is not a value of type %2, which goes from %3 to %4.</source>
        <translation>„%1“ ist kein Wert des Typs %2, der von %3 bis %4 reicht.</translation>
    </message>
    <message>
        <source>“%1” is neither pairs of hex digits, like de ad be ef, nor text in quotes.</source>
        <translation>„%1“ ist weder eine Folge von Hex-Ziffernpaaren wie de ad be ef noch Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 values of type %2</source>
        <translation>%1 Werte vom Typ %2</translation>
    </message>
    <message>
        <source>minimum %1</source>
        <translation>Minimum %1</translation>
    </message>
    <message>
        <source>maximum %1</source>
        <translation>Maximum %1</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Mittelwert %1</translation>
    </message>
    <message>
        <source>no mean, as the device has no double precision</source>
        <translation>kein Mittelwert, da dem Gerät doppelte Genauigkeit fehlt</translation>
    </message>
    <message>
        <source>%1 NaN and %2 infinite, which the other figures leave out</source>
        <translation>%1 NaN und %2 unendliche, die in den übrigen Kennzahlen fehlen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Values from offset %1</source>
        <translation>Werte ab Offset %1</translation>
    </message>
    <message>
        <source>NaNs and infinities are left out.</source>
        <translation>NaN und unendliche Werte sind ausgelassen.</translation>
    </message>
    <message>
        <source>Each point is the mean of %1 values, and its whiskers are their extremes. NaNs and infinities are left out.</source>
        <translation>Jeder Punkt ist das Mittel aus %1 Werten, die Whisker sind deren Extreme. NaN und unendliche Werte sind ausgelassen.</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>it is cut short, or is not JSON in UTF-8 (%1)</source>
        <translation>die Datei ist abgeschnitten oder kein JSON in UTF-8 (%1)</translation>
    </message>
    <message>
        <source>it is JSON, but not a clmemlab run</source>
        <translation>die Datei ist JSON, aber kein clmemlab-Lauf</translation>
    </message>
    <message>
        <source>it has format version %1, and needs a newer clmemlab</source>
        <translation>die Datei hat Formatversion %1 und braucht ein neueres clmemlab</translation>
    </message>
    <message>
        <source>it is damaged: %1</source>
        <translation>die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the references are %1</source>
        <translation>die Referenzen sind %1</translation>
    </message>
    <message>
        <source>a run file is at most %1</source>
        <translation>eine Laufdatei hat höchstens %1</translation>
    </message>
    <message>
        <source>it is not a clmemlab run in UTF-8, nor clinfo&apos;s output with a device&apos;s global and maximum size</source>
        <translation>die Datei ist weder ein clmemlab-Lauf in UTF-8 noch eine clinfo-Ausgabe mit globaler und maximaler Größe eines Geräts</translation>
    </message>
    <message>
        <source>it holds no device</source>
        <translation>die Datei enthält kein Gerät</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Verified in full</source>
        <translation>Vollständig verifiziert</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Attempts of %1</source>
        <translation>Versuche für %1</translation>
    </message>
    <message>
        <source>Each size that was tried, in order. The search closes in from both sides, then checks every byte.</source>
        <translation>Jede versuchte Größe, der Reihe nach. Die Suche nähert sich von beiden Seiten und prüft dann jedes Byte.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>reported %1</source>
        <translation>gemeldet: %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Free on device</source>
        <translation>Frei (Gerät)</translation>
    </message>
    <message>
        <source>Free on host</source>
        <translation>Frei (Host)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Call and error</source>
        <translation>Aufruf und Fehler</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>%1, may be cached</source>
        <translation>%1, evtl. im Cache</translation>
    </message>
    <message>
        <source>Peak bandwidth</source>
        <translation>Spitzenbandbreite</translation>
    </message>
    <message>
        <source>Kernels streaming through a large working set. A copy counts the bytes read and the bytes written.</source>
        <translation>Kernel streamen durch eine große Arbeitsmenge. Beim Kopieren zählen gelesene und geschriebene Bytes.</translation>
    </message>
    <message>
        <source>Kernels read %1 memory at %2, write it at %3 and copy it at %4.</source>
        <translation>Kernel lesen %1-Speicher mit %2, schreiben ihn mit %3 und kopieren ihn mit %4.</translation>
    </message>
    <message>
        <source>A working set of %1 may be in a cache.</source>
        <translation>Eine Arbeitsmenge von %1 kann in einem Cache liegen.</translation>
    </message>
    <message>
        <source>Each step down is the end of a cache. Points are medians, and whiskers quartiles.</source>
        <translation>Jede Stufe abwärts ist das Ende eines Caches. Punkte sind Mediane, Whisker Quartile.</translation>
    </message>
    <message>
        <source>The data is computed as it is written and does not compress, which bounds the speed in a CPU&apos;s caches.</source>
        <translation>Die Daten werden beim Schreiben berechnet und sind nicht komprimierbar; das begrenzt die Geschwindigkeit in den Caches einer CPU.</translation>
    </message>
    <message>
        <source>Half of the working set is copied to the other half. Bytes read and bytes written both count.</source>
        <translation>Eine Hälfte der Arbeitsmenge wird in die andere kopiert. Gelesene und geschriebene Bytes zählen beide.</translation>
    </message>
    <message>
        <source>Read along the largest allocation</source>
        <translation>Lesen entlang der größten Allokation</translation>
    </message>
    <message>
        <source>A drop towards the end means that its tail is in slower memory.</source>
        <translation>Ein Abfall gegen Ende bedeutet, dass ihr hinterer Teil in langsamerem Speicher liegt.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>A dependent load from %1 memory takes %2 within %3, and %4 within %5.</source>
        <translation>Ein abhängiger Lesezugriff auf %1-Speicher dauert %2 innerhalb von %3 und %4 innerhalb von %5.</translation>
    </message>
    <message>
        <source>One work-item follows a chain in random order, so each load waits for the one before.</source>
        <translation>Ein Work-Item folgt einer Kette in zufälliger Reihenfolge, sodass jeder Lesezugriff auf den vorigen wartet.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>The device does not offer %1.</source>
        <translation>Das Gerät bietet %1 nicht an.</translation>
    </message>
    <message>
        <source>OpenCL does not show the NVIDIA GPU at %1. Install nvidia-opencl-icd; if the driver is there already, write libnvidia-opencl.so.1 into /etc/OpenCL/vendors/nvidia.icd.</source>
        <translation>OpenCL zeigt die NVIDIA-GPU an %1 nicht. Installieren Sie nvidia-opencl-icd; ist der Treiber schon vorhanden, tragen Sie libnvidia-opencl.so.1 in /etc/OpenCL/vendors/nvidia.icd ein.</translation>
    </message>
    <message>
        <source>OpenCL does not show the AMD GPU at %1. Install rocm-opencl-icd, or mesa-opencl-icd with RUSTICL_ENABLE=radeonsi, and join the render group.</source>
        <translation>OpenCL zeigt die AMD-GPU an %1 nicht. Installieren Sie rocm-opencl-icd oder mesa-opencl-icd mit RUSTICL_ENABLE=radeonsi und treten Sie der Gruppe render bei.</translation>
    </message>
    <message>
        <source>OpenCL does not show the Intel GPU at %1. Install intel-opencl-icd, and join the render group.</source>
        <translation>OpenCL zeigt die Intel-GPU an %1 nicht. Installieren Sie intel-opencl-icd und treten Sie der Gruppe render bei.</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>The driver reports that one allocation can be %1, which is %2 of its %3. For its OpenCL version the specification asks for at least %4, and sets no ceiling.</source>
        <translation>Der Treiber meldet, dass eine Allokation %1 groß sein kann, also %2 seiner %3. Für seine OpenCL-Version verlangt die Spezifikation mindestens %4 und setzt keine Obergrenze.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Globaler Speicher</translation>
    </message>
    <message>
        <source>Largest allocation</source>
        <translation>Größte Allokation</translation>
    </message>
    <message>
        <source>%1, %2 of global</source>
        <translation>%1, %2 des globalen Speichers</translation>
    </message>
    <message>
        <source>The specification&apos;s floor</source>
        <translation>Minimum laut Spezifikation</translation>
    </message>
    <message>
        <source>Kinds of memory</source>
        <translation>Speicherarten</translation>
    </message>
    <message>
        <source>Shares the host&apos;s memory</source>
        <translation>Teilt den Host-Speicher</translation>
    </message>
    <message>
        <source>Address bits</source>
        <translation>Adressbits</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>Cache-Zeile</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Lokaler Speicher</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>Größter Konstantenpuffer</translation>
    </message>
    <message>
        <source>Base address alignment</source>
        <translation>Ausrichtung der Basisadresse</translation>
    </message>
    <message>
        <source>Error correction</source>
        <translation>Fehlerkorrektur</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Recheneinheiten</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>SVM</source>
        <translation>SVM</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The driver %1 shows no platform: its library or its hardware is missing.</source>
        <translation>Der Treiber %1 zeigt keine Plattform: Seine Bibliothek oder seine Hardware fehlt.</translation>
    </message>
    <message>
        <source>The driver %1 does not work: %2.</source>
        <translation>Der Treiber %1 funktioniert nicht: %2.</translation>
    </message>
    <message>
        <source>It printed: %1</source>
        <translation>Seine Ausgabe: %1</translation>
    </message>
    <message>
        <source>There is no OpenCL device. Install your GPU&apos;s OpenCL driver, or pocl-opencl-icd for the CPU.</source>
        <translation>Es gibt kein OpenCL-Gerät. Installieren Sie den OpenCL-Treiber Ihrer GPU oder pocl-opencl-icd für die CPU.</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>nicht getestet</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>across %1</source>
        <translation>über %1 hinweg</translation>
    </message>
    <message>
        <source>Not all of it was tested: %1. The first cells need a budget of 2 GiB, and all of them 8.1 GiB.</source>
        <translation>Nicht alles wurde getestet: %1. Die ersten Zellen brauchen ein Budget von 2 GiB, alle zusammen 8,1 GiB.</translation>
    </message>
    <message>
        <source>What breaks at 2 and 4 GiB?</source>
        <translation>Was versagt bei 2 und 4 GiB?</translation>
    </message>
    <message>
        <source>Of the calls tested, %1 worked and %2 failed. Each was checked by content, 64 KiB below the edge, at it, and 64 KiB across it. A dash means that the call does not apply, or that no allocation of that size works.</source>
        <translation>Getestete Aufrufe: %1 erfolgreich, %2 gescheitert. Jeder wurde am Inhalt geprüft: 64 KiB unter der Schwelle, an ihr und 64 KiB über sie hinweg. Ein Strich bedeutet, dass der Aufruf nicht anwendbar ist oder keine Allokation dieser Größe gelingt.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Can structs hold SVM pointers?</source>
        <translation>Können Structs SVM-Zeiger enthalten?</translation>
    </message>
    <message>
        <source>That was not tested, because no kind of SVM was chosen.</source>
        <translation>Das wurde nicht getestet, da keine SVM-Art gewählt war.</translation>
    </message>
    <message>
        <source>Not in the kinds of memory that were tested. Store indices instead, and copy the array.</source>
        <translation>Nicht in den getesteten Speicherarten. Speichern Sie stattdessen Indizes und kopieren Sie das Array.</translation>
    </message>
    <message>
        <source>Yes, where nodes are verified. The host linked structs across 16 allocations, a kernel walked and changed them, and the host checked them.</source>
        <translation>Ja, wo Knoten verifiziert sind. Der Host hat Structs über 16 Allokationen verkettet, ein Kernel hat sie durchlaufen und geändert, und der Host hat sie geprüft.</translation>
    </message>
    <message>
        <source>Can one kernel address a terabyte of host memory?</source>
        <translation>Kann ein Kernel ein Terabyte Host-Speicher adressieren?</translation>
    </message>
    <message>
        <source>One kernel reached %1 pages scattered over %2 of addresses, with %3 resident. That is reach, not capacity: the data must still fit in memory or swap.</source>
        <translation>Ein Kernel erreichte %1 Seiten, verstreut über %2 Adressraum, davon %3 resident. Das ist Reichweite, nicht Kapazität: Die Daten müssen weiterhin in Speicher oder Swap passen.</translation>
    </message>
    <message>
        <source>The system refused to reserve more. See ulimit -v and vm.overcommit_memory.</source>
        <translation>Das System wollte nicht mehr reservieren. Siehe ulimit -v und vm.overcommit_memory.</translation>
    </message>
    <message>
        <source>it was not among the kinds chosen</source>
        <translation>es war nicht unter den gewählten Arten</translation>
    </message>
    <message>
        <source>That needs svm-system, and %1. The alternative is to stream the data through buffers, a chunk at a time.</source>
        <translation>Das erfordert svm-system; %1. Alternativ lassen sich die Daten Block für Block durch Puffer streamen.</translation>
    </message>
    <message>
        <source>Does chunking cost speed?</source>
        <translation>Kostet die Aufteilung in Blöcke Geschwindigkeit?</translation>
    </message>
    <message>
        <source>Show the chunk cost of</source>
        <translation>Blockkosten zeigen für</translation>
    </message>
    <message>
        <source>Slowdown of %1 memory in chunks</source>
        <translation>Verlangsamung von %1-Speicher in Blöcken</translation>
    </message>
    <message>
        <source>The same streaming or random work, by a launch for each chunk, by choosing among arguments, or through a table of SVM pointers.</source>
        <translation>Dieselbe Arbeit, als Streaming oder wahlfrei: mit einem Start je Block, per Auswahl unter Argumenten oder über eine Tabelle von SVM-Zeigern.</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Time beside one allocation</source>
        <translation>Zeit relativ zu einer Allokation</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>%1 fits in one piece of %2 memory.</source>
        <translation>%1 passt am Stück in %2-Speicher.</translation>
    </message>
    <message>
        <source>%1 fits in %2 chunks of %3 memory.</source>
        <translation>%1 passt in %2 Blöcke %3-Speicher.</translation>
    </message>
    <message>
        <source>%1 does not fit in %2 memory: the shortfall is %3.</source>
        <translation>%1 passt nicht in %2-Speicher: Es fehlen %3.</translation>
    </message>
    <message>
        <source>%1 was not tested in %2 memory.</source>
        <translation>%1 wurde in %2-Speicher nicht getestet.</translation>
    </message>
    <message>
        <source>It would need a budget of %1. What stands in the way: %2.</source>
        <translation>Nötig wäre ein Budget von %1. Das Hindernis: %2.</translation>
    </message>
    <message>
        <source>It is %1 more than the device reports in all, so it is unlikely to fit.</source>
        <translation>Das sind %1 mehr, als das Gerät insgesamt meldet; es passt also kaum.</translation>
    </message>
    <message>
        <source>%1 slices, %2</source>
        <translation>%1 Schichten, %2</translation>
    </message>
    <message>
        <source>%1 elements, %2</source>
        <translation>%1 Elemente, %2</translation>
    </message>
    <message>
        <source>The fewest chunks</source>
        <translation>Die wenigsten Blöcke</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>Je Block</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>Der letzte</translation>
    </message>
    <message>
        <source>No other kind that was tested holds it in one piece.</source>
        <translation>Keine andere getestete Art fasst es am Stück.</translation>
    </message>
    <message>
        <source>Other kinds that hold it in one piece: %1.</source>
        <translation>Andere Arten, die es am Stück fassen: %1.</translation>
    </message>
    <message>
        <source>Not tested within the safe limits or the budget: %1.</source>
        <translation>Innerhalb der sicheren Grenzen oder des Budgets nicht getestet: %1.</translation>
    </message>
    <message>
        <source>overflow 32 bits</source>
        <translation>überschreiten 32 Bit</translation>
    </message>
    <message>
        <source>overflow int, but fit uint</source>
        <translation>überschreiten int, passen aber in uint</translation>
    </message>
    <message>
        <source>fit int</source>
        <translation>passen in int</translation>
    </message>
    <message>
        <source>Over the whole array, byte offsets %1.</source>
        <translation>Für das ganze Array gilt: Byte-Offsets %1.</translation>
    </message>
    <message>
        <source>Over the whole array, element indices %1; byte offsets %2.</source>
        <translation>Für das ganze Array gilt: Elementindizes %1; Byte-Offsets %2.</translation>
    </message>
    <message>
        <source>All of it was held at once, and every byte was written and checked.</source>
        <translation>Alles war gleichzeitig belegt, und jedes Byte wurde geschrieben und geprüft.</translation>
    </message>
    <message>
        <source>What ended it: %1.</source>
        <translation>Grund für das Ende: %1.</translation>
    </message>
    <message>
        <source>A larger piece failed %1.</source>
        <translation>Ein größeres Stück scheiterte %1.</translation>
    </message>
    <message>
        <source>These counts are for chunks of at most %1, as asked.</source>
        <translation>Diese Zahlen gelten wie gewünscht für Blöcke von höchstens %1.</translation>
    </message>
    <message>
        <source>The first axis is taken as the slowest: %1 slices of %2.</source>
        <translation>Die erste Achse gilt als die langsamste: %1 Schichten zu je %2.</translation>
    </message>
    <message>
        <source>buffer</source>
        <translation>buffer-Allokation</translation>
    </message>
    <message>
        <source>%1 allocation</source>
        <translation>%1-Allokation</translation>
    </message>
    <message>
        <source>One %1 holds %2</source>
        <translation>Eine %1 fasst %2</translation>
    </message>
    <message>
        <source>No %1 works at any size that was tried.</source>
        <translation>Keine %1 gelingt, bei keiner der versuchten Größen.</translation>
    </message>
    <message>
        <source>%1. The driver reports %2.</source>
        <translation>%1. Der Treiber meldet %2.</translation>
    </message>
    <message>
        <source>%1, %2 times the reported %3.</source>
        <translation>%1, das %2-Fache der gemeldeten %3.</translation>
    </message>
    <message>
        <source>%1: the limit was not reached. The driver reports %2.</source>
        <translation>%1: Die Grenze wurde nicht erreicht. Der Treiber meldet %2.</translation>
    </message>
    <message>
        <source>%1, exactly as reported.</source>
        <translation>%1, genau wie gemeldet.</translation>
    </message>
    <message>
        <source>%1, %2 more than reported.</source>
        <translation>%1, %2 mehr als gemeldet.</translation>
    </message>
    <message>
        <source>%1, %2 less than reported.</source>
        <translation>%1, %2 weniger als gemeldet.</translation>
    </message>
    <message>
        <source>%1, %2 of the reported %3.</source>
        <translation>%1, %2 der gemeldeten %3.</translation>
    </message>
    <message>
        <source>In %1 chunks of %2, %3 can be held at once. The device reports %4 in all.</source>
        <translation>In %1-Blöcken zu je %2 lassen sich %3 gleichzeitig belegen. Das Gerät meldet insgesamt %4.</translation>
    </message>
    <message>
        <source>the limit kept moving, as it does while other programs run</source>
        <translation>die Grenze schwankte, wie es vorkommt, wenn andere Programme laufen</translation>
    </message>
    <message>
        <source>no more memory was free</source>
        <translation>es war kein Speicher mehr frei</translation>
    </message>
    <message>
        <source>a driver does not promise all of its memory to one program</source>
        <translation>ein Treiber sagt einem Programm nicht seinen gesamten Speicher zu</translation>
    </message>
    <message>
        <source>%1 gave less than reported, which is not blamed on the driver: %2.</source>
        <translation>%1 lieferte weniger als gemeldet, was nicht dem Treiber angelastet wird: %2.</translation>
    </message>
    <message>
        <source>Reported maximum</source>
        <translation>Gemeldetes Maximum</translation>
    </message>
    <message>
        <source>Largest single allocation</source>
        <translation>Größte Einzelallokation</translation>
    </message>
    <message>
        <source>Reported global memory</source>
        <translation>Gemeldeter globaler Speicher</translation>
    </message>
    <message>
        <source>Total held at once, in chunks</source>
        <translation>Gleichzeitig belegt, in Blöcken</translation>
    </message>
    <message>
        <source>All chunks were checked after the last one was written.</source>
        <translation>Alle Blöcke wurden geprüft, nachdem der letzte geschrieben war.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>What ended it</source>
        <translation>Grund für das Ende</translation>
    </message>
    <message>
        <source>Show the attempts of</source>
        <translation>Versuche zeigen für</translation>
    </message>
    <message>
        <source>Open %1 of %2 memory in the inspector</source>
        <translation>%1 %2-Speicher im Inspektor öffnen</translation>
    </message>
    <message>
        <source>the driver</source>
        <translation>der Treiber</translation>
    </message>
    <message>
        <source>%1 (kernel %2)</source>
        <translation>%1 (Kernel %2)</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>the data is from %1 away</source>
        <translation>die Daten stammen von einer %1 entfernten Stelle</translation>
    </message>
    <message>
        <source>%1 were never written</source>
        <translation>%1 wurden nie geschrieben</translation>
    </message>
    <message>
        <source>bit %1 is bad</source>
        <translation>Bit %1 ist fehlerhaft</translation>
    </message>
    <message>
        <source>the check from offset %1 reported success without covering its range</source>
        <translation>die Prüfung ab Offset %1 meldete Erfolg, ohne ihren Abschnitt abzudecken</translation>
    </message>
    <message>
        <source>a kernel&apos;s result over the data from offset %1 was wrong</source>
        <translation>das Ergebnis eines Kernels für die Daten ab Offset %1 war falsch</translation>
    </message>
    <message>
        <source>a byte soon after offset %1 read wrong once, and right the next time</source>
        <translation>ein Byte kurz nach Offset %1 wurde einmal falsch und danach richtig gelesen</translation>
    </message>
    <message>
        <source>%1 gave %2</source>
        <translation>%1 lieferte %2</translation>
    </message>
    <message>
        <source>%1 crashed with %2</source>
        <translation>%1 stürzte mit %2 ab</translation>
    </message>
    <message>
        <source>%1 did not return</source>
        <translation>%1 kehrte nicht zurück</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>at %1 B, %2</source>
        <translation>bei %1 B: %2</translation>
    </message>
    <message>
        <source>the budget allows no more</source>
        <translation>das Budget lässt nicht mehr zu</translation>
    </message>
    <message>
        <source>the host&apos;s memory allows no more</source>
        <translation>der Host-Speicher lässt nicht mehr zu</translation>
    </message>
    <message>
        <source>the rest is left to the display or other users</source>
        <translation>der Rest bleibt für die Anzeige oder andere Nutzer</translation>
    </message>
    <message>
        <source>more SVM could hang a discrete GPU</source>
        <translation>mehr SVM könnte eine dedizierte GPU zum Hängen bringen</translation>
    </message>
    <message>
        <source>this is 125 % of the device&apos;s memory</source>
        <translation>das sind 125 % des Gerätespeichers</translation>
    </message>
    <message>
        <source>this is twice the device&apos;s memory</source>
        <translation>das ist das Doppelte des Gerätespeichers</translation>
    </message>
    <message>
        <source>a 32-bit device can address no more</source>
        <translation>mehr kann ein 32-Bit-Gerät nicht adressieren</translation>
    </message>
    <message>
        <source>no more chunks are held at once</source>
        <translation>mehr Blöcke werden nicht gleichzeitig belegt</translation>
    </message>
    <message>
        <source>the host ran short of memory</source>
        <translation>dem Host wurde der Speicher knapp</translation>
    </message>
    <message>
        <source>the system refused the host memory</source>
        <translation>das System verweigerte den Host-Speicher</translation>
    </message>
    <message>
        <source>the device does not offer this kind of memory</source>
        <translation>das Gerät bietet diese Speicherart nicht an</translation>
    </message>
    <message>
        <source>a kernel did not do all of its work</source>
        <translation>ein Kernel erledigte nicht seine ganze Arbeit</translation>
    </message>
    <message>
        <source>the host sees other data than the kernel</source>
        <translation>der Host sieht andere Daten als der Kernel</translation>
    </message>
    <message>
        <source>a fixed wall</source>
        <translation>eine feste Grenze</translation>
    </message>
    <message>
        <source>the memory that was free</source>
        <translation>der freie Speicher</translation>
    </message>
    <message>
        <source>the limit kept moving</source>
        <translation>die Grenze schwankte</translation>
    </message>
    <message>
        <source>a kernel&apos;s result was wrong</source>
        <translation>das Ergebnis eines Kernels war falsch</translation>
    </message>
    <message>
        <source>so small a set may be in a cache</source>
        <translation>eine so kleine Menge kann in einem Cache liegen</translation>
    </message>
    <message>
        <source>zero-copy</source>
        <translation>Zero-Copy</translation>
    </message>
    <message>
        <source>the file could not be read or written</source>
        <translation>die Datei ließ sich nicht lesen oder schreiben</translation>
    </message>
    <message>
        <source>no kernel of that name takes a global pointer and, if anything else, a count</source>
        <translation>kein Kernel dieses Namens nimmt einen globalen Zeiger und allenfalls noch eine Anzahl entgegen</translation>
    </message>
    <message>
        <source>it does not apply to this kind of memory</source>
        <translation>auf diese Speicherart nicht anwendbar</translation>
    </message>
    <message>
        <source>no allocation of this size works</source>
        <translation>keine Allokation dieser Größe gelingt</translation>
    </message>
    <message>
        <source>To go further, free some of the host&apos;s memory and run again.</source>
        <translation>Um weiter zu gehen, geben Sie Host-Speicher frei und starten Sie erneut.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>nicht abgeschlossen</translation>
    </message>
    <message>
        <source>%1 but not %2</source>
        <translation>%1, aber nicht %2</translation>
    </message>
    <message>
        <source>limit not reached: %1</source>
        <translation>Grenze nicht erreicht: %1</translation>
    </message>
    <message>
        <source>the search did not finish</source>
        <translation>die Suche wurde nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Budget: %1</source>
        <translation>Budget: %1</translation>
    </message>
    <message>
        <source>Chunk: %1</source>
        <translation>Block: %1</translation>
    </message>
    <message>
        <source>To fit: %1</source>
        <translation>Soll passen: %1</translation>
    </message>
    <message>
        <source>Variant: %1</source>
        <translation>Variante: %1</translation>
    </message>
    <message>
        <source>Oversubscribing up to the budget.</source>
        <translation>Überbuchen bis zum Budget.</translation>
    </message>
    <message>
        <source>Oversubscribing up to twice the device&apos;s memory.</source>
        <translation>Überbuchen bis zum doppelten Gerätespeicher.</translation>
    </message>
    <message>
        <source>opening the device</source>
        <translation>Öffnen des Geräts</translation>
    </message>
    <message>
        <source>This is from clinfo: it is what the driver reports, and nothing was measured.</source>
        <translation>Dies stammt aus clinfo: Es ist, was der Treiber meldet; gemessen wurde nichts.</translation>
    </message>
    <message>
        <source>This run is on the CPU. It measures the host&apos;s memory, not a GPU&apos;s.</source>
        <translation>Dieser Lauf nutzt die CPU. Er misst den Speicher des Hosts, nicht den einer GPU.</translation>
    </message>
    <message>
        <source>The device could not be used: %1.</source>
        <translation>Das Gerät ließ sich nicht nutzen: %1.</translation>
    </message>
    <message>
        <source>This run was cut off, so its results are partial. Under way was %1, in %2.</source>
        <translation>Dieser Lauf wurde unterbrochen, seine Ergebnisse sind daher unvollständig. Zuletzt lief: %1 (%2).</translation>
    </message>
    <message>
        <source>no call</source>
        <translation>kein Aufruf</translation>
    </message>
    <message>
        <source>This run did not finish, so its results are partial.</source>
        <translation>Dieser Lauf wurde nicht abgeschlossen, seine Ergebnisse sind daher unvollständig.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>Nothing was verified.</source>
        <translation>Nichts wurde verifiziert.</translation>
    </message>
    <message>
        <source>No findings in what was tested.</source>
        <translation>Keine Befunde im getesteten Umfang.</translation>
    </message>
    <message>
        <source>%1, driver %2</source>
        <translation>%1, Treiber %2</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>device size %1</source>
        <translation>Gerätespeicher %1</translation>
    </message>
    <message>
        <source>Warm read</source>
        <translation>Warmes Lesen</translation>
    </message>
    <message>
        <source>Read after the host</source>
        <translation>Lesen nach dem Host</translation>
    </message>
    <message>
        <source>chunk %1 with %2 held: %3</source>
        <translation>Block %1 bei %2 Belegung: %3</translation>
    </message>
    <message>
        <source>Each chunk of %1</source>
        <translation>Jeder Block von %1</translation>
    </message>
    <message>
        <source>Chunk, oldest first</source>
        <translation>Block, ältester zuerst</translation>
    </message>
    <message>
        <source>Only %1 of %2 memory was held, too little to tell paging from a cache.</source>
        <translation>Nur %1 %2-Speicher waren belegt, zu wenig, um Paging von einem Cache zu unterscheiden.</translation>
    </message>
    <message>
        <source>Only one total of %1 memory was timed, so paging cannot be told. Use smaller chunks.</source>
        <translation>Für %1-Speicher wurde nur eine Gesamtmenge gemessen, daher ist Paging nicht erkennbar. Wählen Sie kleinere Blöcke.</translation>
    </message>
    <message>
        <source>Reading %1 memory was slow at some totals, but giving memory back did not cure it, so it is not called paging.</source>
        <translation>Das Lesen von %1-Speicher war bei manchen Gesamtmengen langsam, doch Freigeben half nicht; daher gilt es nicht als Paging.</translation>
    </message>
    <message>
        <source>No paging was found with up to %1 of %2 memory held.</source>
        <translation>Bei einer Belegung von bis zu %1 %2-Speicher wurde kein Paging gefunden.</translation>
    </message>
    <message>
        <source>With %1 of %2 memory held, some of it reads %3 times slower.</source>
        <translation>Bei einer Belegung von %1 %2-Speicher wird ein Teil davon %3-mal langsamer gelesen.</translation>
    </message>
    <message>
        <source>Old and new chunks are read in turn. A fall is paging if it goes away when memory is given back; one at the very start is a cache.</source>
        <translation>Alte und neue Blöcke werden abwechselnd gelesen. Ein Abfall ist Paging, wenn er nach dem Freigeben von Speicher verschwindet; einer ganz am Anfang ist ein Cache.</translation>
    </message>
    <message>
        <source>Show the chunks and counters of</source>
        <translation>Blöcke und Zähler zeigen für</translation>
    </message>
    <message>
        <source>Where %1 memory went</source>
        <translation>Wo der %1-Speicher liegt</translation>
    </message>
    <message>
        <source>Page faults with %1 memory</source>
        <translation>Seitenfehler mit %1-Speicher</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Seitenfehler</translation>
    </message>
    <message>
        <source>A run stays within safe limits, where there should be no paging. Oversubscribing goes further, up to the budget or else twice the device&apos;s memory.</source>
        <translation>Ein Lauf bleibt in sicheren Grenzen, in denen kein Paging auftreten sollte. Überbuchen geht weiter: bis zum Budget, sonst bis zum doppelten Gerätespeicher.</translation>
    </message>
    <message>
        <source>%1 has error codes for a lack of memory or resources, and a valid call is to return one.</source>
        <translation>%1 hat Fehlercodes für Speicher- oder Ressourcenmangel, und ein gültiger Aufruf soll einen davon zurückgeben.</translation>
    </message>
    <message>
        <source>%1 deletes a memory object once it is released and its commands have finished.</source>
        <translation>%1 löscht ein Speicherobjekt, sobald es freigegeben ist und seine Befehle abgeschlossen sind.</translation>
    </message>
    <message>
        <source>%1 gives profiling times in nanoseconds.</source>
        <translation>%1 gibt Profiling-Zeiten in Nanosekunden an.</translation>
    </message>
    <message>
        <source>%1 asks this device to report at least %2, and promises nothing above what it reports.</source>
        <translation>%1 verlangt, dass dieses Gerät mindestens %2 meldet, und sagt nichts über das Gemeldete hinaus zu.</translation>
    </message>
    <message>
        <source>%1 allows a driver to allocate at first use, and to fail there.</source>
        <translation>%1 erlaubt einem Treiber, erst bei der ersten Nutzung zu allozieren und dabei zu scheitern.</translation>
    </message>
    <message>
        <source>%1 does not promise that memory stays on the device.</source>
        <translation>%1 sagt nicht zu, dass Speicher auf dem Gerät bleibt.</translation>
    </message>
    <message>
        <source>%1 allows a driver to keep a copy on the device.</source>
        <translation>%1 erlaubt einem Treiber, eine Kopie auf dem Gerät zu halten.</translation>
    </message>
    <message>
        <source>the reported maximum</source>
        <translation>das gemeldete Maximum</translation>
    </message>
    <message>
        <source>the reported global memory</source>
        <translation>den gemeldeten globalen Speicher</translation>
    </message>
    <message>
        <source>the verified %1</source>
        <translation>die verifizierte Größe für %1</translation>
    </message>
    <message>
        <source>the chunks of %1</source>
        <translation>die Blockzahl für %1</translation>
    </message>
    <message>
        <source>the faults</source>
        <translation>die Fehler</translation>
    </message>
    <message>
        <source>Obsolete: forums still advise it, but current drivers ignore it.</source>
        <translation>Veraltet: Foren empfehlen ihn noch, aktuelle Treiber ignorieren ihn aber.</translation>
    </message>
    <message>
        <source>The share of the card that OpenCL uses. It only lowers the limits.</source>
        <translation>Der Anteil am Kartenspeicher, den OpenCL nutzt. Er senkt die Grenzen nur.</translation>
    </message>
    <message>
        <source>The global memory, in GiB.</source>
        <translation>Der globale Speicher in GiB.</translation>
    </message>
    <message>
        <source>The largest allocation.</source>
        <translation>Die größte Allokation.</translation>
    </message>
    <message>
        <source>Switch to try as a variant</source>
        <translation>Schalter zum Testen als Variante</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>%1 changed %2.</source>
        <translation>%1 änderte %2.</translation>
    </message>
    <message>
        <source>%1 has not been measured to the end, so its effect is unknown.</source>
        <translation>%1 wurde nicht zu Ende gemessen, die Wirkung ist daher unbekannt.</translation>
    </message>
    <message>
        <source>%1 changed nothing in the reported or the verified limits.</source>
        <translation>%1 änderte nichts an den gemeldeten oder verifizierten Grenzen.</translation>
    </message>
    <message>
        <source>No limit was reached, though, so a change beyond what was tested would not show.</source>
        <translation>Allerdings wurde keine Grenze erreicht; eine Änderung jenseits des Getesteten bliebe also unsichtbar.</translation>
    </message>
    <message>
        <source>%1 is obsolete.</source>
        <translation>%1 ist veraltet.</translation>
    </message>
    <message>
        <source>A host pointer is copied, however it is aligned.</source>
        <translation>Speicher hinter einem Host-Zeiger wird bei jeder Ausrichtung kopiert.</translation>
    </message>
    <message>
        <source>A host pointer is zero-copy when it is aligned to %1 or more.</source>
        <translation>Ein Host-Zeiger ist Zero-Copy, wenn er auf mindestens %1 ausgerichtet ist.</translation>
    </message>
    <message>
        <source>each kind, by its fastest route</source>
        <translation>jede Art, auf ihrem schnellsten Weg</translation>
    </message>
    <message>
        <source>Show the transfers of</source>
        <translation>Übertragungen zeigen für</translation>
    </message>
    <message>
        <source>A map that moves no data is zero-copy, and has no curve.</source>
        <translation>Ein Mapping, das keine Daten bewegt, ist Zero-Copy und hat keine Kurve.</translation>
    </message>
    <message>
        <source>From the host to the device.</source>
        <translation>Vom Host zum Gerät.</translation>
    </message>
    <message>
        <source>From the device to the host.</source>
        <translation>Vom Gerät zum Host.</translation>
    </message>
    <message>
        <source>The host writes the data, a kernel transforms it, and the host reads it.</source>
        <translation>Der Host schreibt die Daten, ein Kernel formt sie um, und der Host liest sie.</translation>
    </message>
    <message>
        <source> (%1 free on the device, %2 on the host)</source>
        <translation> (%1 frei auf dem Gerät, %2 auf dem Host)</translation>
    </message>
    <message>
        <source> (%1 free on the host)</source>
        <translation> (%1 frei auf dem Host)</translation>
    </message>
    <message>
        <source>the ratio was from %1 to %2 in five tries</source>
        <translation>das Verhältnis lag in fünf Versuchen zwischen %1 und %2</translation>
    </message>
    <message>
        <source>each of %1 allocations of %2 stayed in use after its release</source>
        <translation>jede von %1 Allokationen zu %2 blieb nach ihrer Freigabe belegt</translation>
    </message>
    <message>
        <source>%1 times slower from %2; fast again with less held, and slow again with more, twice over</source>
        <translation>%1-mal langsamer ab %2; bei weniger Belegung wieder schnell, bei mehr wieder langsam, und das zweimal</translation>
    </message>
    <message>
        <source>aligned to %1, the host and a kernel did not see each other&apos;s writes</source>
        <translation>bei Ausrichtung auf %1 sahen Host und Kernel die Schreibzugriffe des jeweils anderen nicht</translation>
    </message>
    <message>
        <source>all %1 B written and checked</source>
        <translation>alle %1 B geschrieben und geprüft</translation>
    </message>
    <message>
        <source>the context was unusable afterwards</source>
        <translation>der Kontext war danach unbrauchbar</translation>
    </message>
    <message>
        <source>Show the wrong bytes</source>
        <translation>Falsche Bytes zeigen</translation>
    </message>
    <message>
        <source>Fault: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>The driver printed: %1</source>
        <translation>Ausgabe des Treibers: %1</translation>
    </message>
    <message>
        <source>Keep your working set within the total that was fast, and stream the rest through it.</source>
        <translation>Halten Sie Ihre Arbeitsmenge innerhalb der Gesamtmenge, die schnell war, und streamen Sie den Rest hindurch.</translation>
    </message>
    <message>
        <source>Write to each new allocation, and check that call and clFinish, before you count on it.</source>
        <translation>Schreiben Sie in jede neue Allokation und prüfen Sie diesen Aufruf und clFinish, bevor Sie sich auf sie verlassen.</translation>
    </message>
    <message>
        <source>The largest allocation is the reported CL_DEVICE_MAX_MEM_ALLOC_SIZE, %1.</source>
        <translation>Die größte Allokation entspricht dem gemeldeten CL_DEVICE_MAX_MEM_ALLOC_SIZE, %1.</translation>
    </message>
    <message>
        <source>Memory holds what was written to it, or a call reports an error.</source>
        <translation>Der Speicher behält, was hineingeschrieben wurde, oder ein Aufruf meldet einen Fehler.</translation>
    </message>
    <message>
        <source>Each call returns, with an error code if it fails.</source>
        <translation>Jeder Aufruf kehrt zurück, bei Misserfolg mit einem Fehlercode.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>**Expected:** %1</source>
        <translation>**Erwartet:** %1</translation>
    </message>
    <message>
        <source>**Actual:** %1</source>
        <translation>**Tatsächlich:** %1</translation>
    </message>
    <message>
        <source>See the results below.</source>
        <translation>Siehe die Ergebnisse unten.</translation>
    </message>
    <message>
        <source>To repeat it:</source>
        <translation>Zum Wiederholen:</translation>
    </message>
    <message>
        <source>This run has no finding, so there is no reproducer.</source>
        <translation>Dieser Lauf hat keinen Befund, daher gibt es keinen Testfall.</translation>
    </message>
    <message>
        <source>The finding %1 has no reproducer in C. This repeats it: %2</source>
        <translation>Für den Befund %1 gibt es keinen Testfall in C. So lässt er sich wiederholen: %2</translation>
    </message>
    <message>
        <source>The name “%1” must end in one of .%2.</source>
        <translation>Der Name „%1“ muss eine dieser Endungen haben: .%2.</translation>
    </message>
    <message>
        <source>%1 more rows are in the CSV.</source>
        <translation>%1 weitere Zeilen stehen in der CSV-Datei.</translation>
    </message>
    <message>
        <source>%1 exists. Give its whole name to replace it.</source>
        <translation>%1 existiert bereits. Geben Sie zum Ersetzen den vollständigen Namen an.</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>SVG-Bild (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Bug report</source>
        <translation>Fehlerbericht</translation>
    </message>
    <message>
        <source>Save the .zip…</source>
        <translation>.zip speichern…</translation>
    </message>
    <message>
        <source>Zip archive (*.zip)</source>
        <translation>Zip-Archiv (*.zip)</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>expected a whole number from 1</source>
        <translation>ganze Zahl ab 1 erwartet</translation>
    </message>
    <message>
        <source>%1 memory is no longer offered</source>
        <translation>%1-Speicher wird nicht mehr angeboten</translation>
    </message>
    <message>
        <source>%1 is unfinished, so its results are partial.</source>
        <translation>%1 ist unvollendet, daher sind die Ergebnisse unvollständig.</translation>
    </message>
    <message>
        <source>%1 is missing from a later run.</source>
        <translation>%1 fehlt in einem späteren Lauf.</translation>
    </message>
    <message>
        <source>not offered</source>
        <translation>nicht angeboten</translation>
    </message>
    <message>
        <source>Worse in %1: %2.</source>
        <translation>Schlechter in %1: %2.</translation>
    </message>
    <message>
        <source>Not judged in %1: %2.</source>
        <translation>Nicht bewertet in %1: %2.</translation>
    </message>
    <message>
        <source>A change marked ? is not judged, because other programs may have caused it: a limit that free memory set, or a speed that changed by less than %1 times and was not steady in both runs.</source>
        <translation>Eine mit ? markierte Änderung wird nicht bewertet, weil andere Programme sie verursacht haben können: eine Grenze, die der freie Speicher gesetzt hat, oder eine Geschwindigkeit, die sich um weniger als das %1-Fache geändert hat und nicht in beiden Läufen stabil war.</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>Loader</translation>
    </message>
    <message>
        <source>“%1” is not a number of days.</source>
        <translation>„%1“ ist keine Anzahl von Tagen.</translation>
    </message>
    <message>
        <source>it could be one number or several lengths; write %1 or %2</source>
        <translation>es kann eine Zahl oder mehrere Längen sein; schreiben Sie %1 oder %2</translation>
    </message>
    <message>
        <source>“%1” is one number to NumPy, and a vector to OpenCL. Write %2 for the former or cl_%1 for the latter.</source>
        <translation>„%1“ ist für NumPy eine Zahl und für OpenCL ein Vektor. Schreiben Sie %2 für die Zahl oder cl_%1 für den Vektor.</translation>
    </message>
    <message>
        <source>a length counts elements, not bytes</source>
        <translation>eine Länge zählt Elemente, nicht Bytes</translation>
    </message>
    <message>
        <source>This run is not in the library. %1</source>
        <translation>Dieser Lauf ist nicht in der Bibliothek. %1</translation>
    </message>
    <message>
        <source>it is not a journal</source>
        <translation>es ist kein Journal</translation>
    </message>
    <message>
        <source>Left out, because their sizes are missing or cannot be read: %1.</source>
        <translation>Ausgelassen, weil ihre Größen fehlen oder nicht lesbar sind: %1.</translation>
    </message>
    <message>
        <source>clinfo found no platform, so it lists no device</source>
        <translation>clinfo hat keine Plattform gefunden und nennt daher kein Gerät</translation>
    </message>
    <message>
        <source>the global or the maximum size of %1 is missing, cut off or in a unit that is not known</source>
        <translation>die globale oder die maximale Größe von %1 fehlt, ist abgeschnitten oder hat eine unbekannte Einheit</translation>
    </message>
    <message>
        <source>%1 (disturbed)</source>
        <translation>%1 (gestört)</translation>
    </message>
    <message>
        <source>%1 (%2 to %3, disturbed)</source>
        <translation>%1 (%2 bis %3, gestört)</translation>
    </message>
    <message>
        <source>A figure is disturbed when other programs were busy while it was timed, or when it changed from one turn to the next. Another run may give another figure.</source>
        <translation>Ein Wert ist gestört, wenn andere Programme während der Messung beschäftigt waren oder er sich von einem Durchgang zum nächsten geändert hat. Ein weiterer Lauf kann einen anderen Wert ergeben.</translation>
    </message>
    <message>
        <source>OpenCL does not show the GPU at %1, though its vendor&apos;s driver is registered. Check that you may open %2, that no container or *_VISIBLE_DEVICES variable hides it, and that this version of the driver supports it.</source>
        <translation>OpenCL zeigt die GPU an %1 nicht, obwohl der Treiber ihres Herstellers eingetragen ist. Prüfen Sie, ob Sie %2 öffnen dürfen, ob ein Container oder eine *_VISIBLE_DEVICES-Variable sie verbirgt und ob diese Treiberversion sie unterstützt.</translation>
    </message>
    <message>
        <source>The driver %1 is installed, but shows no device.</source>
        <translation>Der Treiber %1 ist installiert, zeigt aber kein Gerät.</translation>
    </message>
    <message>
        <source>%1, with the layers %2</source>
        <translation>%1, mit den Layern %2</translation>
    </message>
    <message>
        <source>%1 cannot be written, and drivers such as PoCL show no device without it. Set XDG_CACHE_HOME to a folder that can.</source>
        <translation>%1 ist nicht beschreibbar, und Treiber wie PoCL zeigen dann kein Gerät. Setzen Sie XDG_CACHE_HOME auf einen beschreibbaren Ordner.</translation>
    </message>
    <message>
        <source>There is no OpenCL device.</source>
        <translation>Es gibt kein OpenCL-Gerät.</translation>
    </message>
    <message>
        <source>Not all of it was tested: %1.</source>
        <translation>Nicht alles wurde getestet: %1.</translation>
    </message>
    <message>
        <source>The size from %1 is not the card&apos;s capacity: the card had %2 free, and this driver puts a buffer that does not fit wholly in the host&apos;s memory.</source>
        <translation>Die Größe aus %1 ist nicht die Kapazität der Karte: Auf ihr waren %2 frei, und dieser Treiber legt einen Puffer, der nicht passt, ganz in den Speicher des Hosts.</translation>
    </message>
    <message>
        <source>nothing tells how much of the GPU other programs use</source>
        <translation>nichts zeigt, wie viel der GPU andere Programme belegen</translation>
    </message>
    <message>
        <source>this driver would put more in the host&apos;s memory, not on the card</source>
        <translation>dieser Treiber würde mehr in den Speicher des Hosts legen, nicht auf die Karte</translation>
    </message>
    <message>
        <source>the device has no 64-bit integers, which clmemlab&apos;s kernels need</source>
        <translation>das Gerät hat keine 64-Bit-Ganzzahlen, die clmemlabs Kernel brauchen</translation>
    </message>
    <message>
        <source>so long a launch could make the system reset the GPU</source>
        <translation>ein so langer Kernel-Start könnte das System die GPU zurücksetzen lassen</translation>
    </message>
    <message>
        <source>the driver had no room on the disk for its own files</source>
        <translation>der Treiber hatte auf dem Datenträger keinen Platz für seine eigenen Dateien</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>disturbed; %1</source>
        <translation>gestört; %1</translation>
    </message>
    <message>
        <source>Calls went through %1. A layer can change any result.</source>
        <translation>Die Aufrufe liefen über %1. Ein Layer kann jedes Ergebnis verändern.</translation>
    </message>
    <message>
        <source>Hollow points were disturbed, and may not repeat.</source>
        <translation>Hohle Punkte waren gestört und wiederholen sich vielleicht nicht.</translation>
    </message>
    <message>
        <source>The largest allocation, as a share of the card. The default is 85 in ROCm 6.2, and 100 in current versions.</source>
        <translation>Die größte Allokation als Anteil der Karte. Die Vorgabe ist 85 in ROCm 6.2 und 100 in aktuellen Versionen.</translation>
    </message>
    <message>
        <source>Allows buffers above the reported maximum.</source>
        <translation>Erlaubt Puffer über dem gemeldeten Maximum.</translation>
    </message>
    <message>
        <source>The reported maximum, in MiB.</source>
        <translation>Das gemeldete Maximum in MiB.</translation>
    </message>
    <message>
        <source>The reported share of the memory. 95 by default on a card.</source>
        <translation>Der gemeldete Anteil des Speichers. Auf einer Karte ist die Vorgabe 95.</translation>
    </message>
    <message>
        <source>Cannot make the .zip: %1</source>
        <translation>Die .zip-Datei kann nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>Cannot write a temporary file: %1</source>
        <translation>Temporäre Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>Not measured in %1, and so not compared: %2.</source>
        <translation>In %1 nicht gemessen und daher nicht verglichen: %2.</translation>
    </message>
    <message>
        <source>the search stopped after %1 hangs</source>
        <translation>die Suche endete nach %1 Hängern</translation>
    </message>
    <message>
        <source>the point could group thousands or not; leave it out</source>
        <translation>der Punkt könnte Tausender trennen oder nicht; lassen Sie ihn weg</translation>
    </message>
    <message>
        <source>This device is the CPU. A run on it measures the host&apos;s memory, not a GPU&apos;s.</source>
        <translation>Dieses Gerät ist die CPU. Ein Lauf darauf misst den Speicher des Hosts, nicht den einer GPU.</translation>
    </message>
    <message>
        <source>%1 reports %2 in one allocation, and %3 in all.</source>
        <translation>%1 meldet %2 für eine Allokation und %3 insgesamt.</translation>
    </message>
    <message>
        <source>Finding: %1</source>
        <translation>Befund: %1</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>%1 bits, which is %2</source>
        <translation>%1 Bit, also %2</translation>
    </message>
    <message>
        <source>The same calls give the same result each time.</source>
        <translation>Dieselben Aufrufe liefern jedes Mal dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>A valid call succeeds.</source>
        <translation>Ein gültiger Aufruf gelingt.</translation>
    </message>
    <message>
        <source>reported: %1</source>
        <translation>gemeldet: %1</translation>
    </message>
    <message>
        <source>may be from a cache</source>
        <translation>vielleicht aus einem Cache</translation>
    </message>
    <message>
        <source>write %1</source>
        <translation>Schreiben %1</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>the host&apos;s memory</source>
        <translation>Host-Speicher</translation>
    </message>
    <message>
        <source>the card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>the card, copy on the host</source>
        <translation>Karte, Kopie im Host</translation>
    </message>
    <message>
        <source>the host, over the bus</source>
        <translation>Host, über den Bus</translation>
    </message>
    <message>
        <source>%1 failing</source>
        <translation>%1 fehlerhaft</translation>
    </message>
    <message>
        <source>Total at once</source>
        <translation>Zugleich belegt</translation>
    </message>
    <message>
        <source>Lives in</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>%1 faults: %2</source>
        <translation>%1 Fehler: %2</translation>
    </message>
    <message>
        <source>%1 in one piece, no fault</source>
        <translation>%1 am Stück, kein Fehler</translation>
    </message>
    <message>
        <source>It fits, no fault</source>
        <translation>Passt, kein Fehler</translation>
    </message>
    <message>
        <source>It does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>No fault in what was tested</source>
        <translation>Kein Fehler im Geprüften</translation>
    </message>
    <message>
        <source>Nothing was measured</source>
        <translation>Nichts wurde gemessen</translation>
    </message>
    <message>
        <source>%1 more faults are on the pages that are marked.</source>
        <translation>%1 weitere Fehler stehen auf den markierten Seiten.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>Not all of %1 was tested: %2.</source>
        <translation>%1 wurde nicht vollständig geprüft: %2.</translation>
    </message>
    <message>
        <source>The calls that move data passed all %1 checks, at up to %2.</source>
        <translation>Die Aufrufe, die Daten bewegen, bestanden alle %1 Prüfungen, mit bis zu %2.</translation>
    </message>
    <message>
        <source>The calls that move data passed %1 checks and failed %2, at up to %3.</source>
        <translation>Die Aufrufe, die Daten bewegen, bestanden %1 Prüfungen und scheiterten an %2, mit bis zu %3.</translation>
    </message>
    <message>
        <source>Does every call move the right bytes?</source>
        <translation>Bewegt jeder Aufruf die richtigen Bytes?</translation>
    </message>
    <message>
        <source>a launch for each chunk</source>
        <translation>einem Start je Block</translation>
    </message>
    <message>
        <source>an argument for each chunk</source>
        <translation>einem Argument je Block</translation>
    </message>
    <message>
        <source>a table of SVM pointers</source>
        <translation>einer Tabelle von SVM-Zeigern</translation>
    </message>
    <message>
        <source>costs nothing measurable with %1</source>
        <translation>mit %1 nicht messbar langsamer</translation>
    </message>
    <message>
        <source>takes %1 times as long with %2</source>
        <translation>mit %2 %1-mal so langsam</translation>
    </message>
    <message>
        <source>%1 chunks cost nothing measurable.</source>
        <translation>%1 Blöcke kosten nichts Messbares.</translation>
    </message>
    <message>
        <source>In %1 chunks, streaming %2, and random access %3.</source>
        <translation>In %1 Blöcken ist fortlaufender Zugriff %2 und wahlfreier %3.</translation>
    </message>
    <message>
        <source>The host wrote and read one whole piece, each in one call.</source>
        <translation>Der Host hat ein ganzes Stück mit je einem Aufruf geschrieben und gelesen.</translation>
    </message>
    <message>
        <source>Whether the host can write and read a whole piece in one call was not tested, because that takes as much memory again: %1.</source>
        <translation>Ob der Host ein ganzes Stück mit einem Aufruf schreiben und lesen kann, wurde nicht geprüft, denn das braucht noch einmal so viel Speicher: %1.</translation>
    </message>
    <message>
        <source>The set of %1 arrays, %2,</source>
        <translation>Der Satz aus %1 Arrays, %2,</translation>
    </message>
    <message>
        <source>%1 is held in %2 memory, but the host cannot read a whole piece in one call.</source>
        <translation>%1 lässt sich in %2-Speicher halten, aber der Host kann kein ganzes Stück mit einem Aufruf lesen.</translation>
    </message>
    <message>
        <source>%1 is held in %2 memory, but the host cannot write a whole piece in one call.</source>
        <translation>%1 lässt sich in %2-Speicher halten, aber der Host kann kein ganzes Stück mit einem Aufruf schreiben.</translation>
    </message>
    <message>
        <source>%1 fits in %2 memory, each array in one piece.</source>
        <translation>%1 passt in %2-Speicher, jedes Array am Stück.</translation>
    </message>
    <message>
        <source>%1 fits in %2 memory, with some arrays in chunks.</source>
        <translation>%1 passt in %2-Speicher, manche Arrays in Blöcken.</translation>
    </message>
    <message>
        <source>%1 does not fit in %2 memory, though equal chunks of that total do.</source>
        <translation>%1 passt nicht in %2-Speicher, obwohl gleich große Blöcke mit dieser Summe passen.</translation>
    </message>
    <message>
        <source>Array %1: %2</source>
        <translation>Array %1: %2</translation>
    </message>
    <message>
        <source>In C, as %1 chunks:</source>
        <translation>In C, als %1 Blöcke:</translation>
    </message>
    <message>
        <source>One %1 works only at times, so no size is safe.</source>
        <translation>Ein %1 funktioniert nur manchmal, daher ist keine Größe sicher.</translation>
    </message>
    <message>
        <source>One %1 silently loses data beyond %2.</source>
        <translation>Ein %1 verliert jenseits von %2 unbemerkt Daten.</translation>
    </message>
    <message>
        <source>At most %1 chunks can be held at once, so larger ones would hold more than these %2.</source>
        <translation>Höchstens %1 Blöcke lassen sich zugleich belegen; größere würden also mehr fassen als diese %2.</translation>
    </message>
    <message>
        <source>In %1 memory, %2 can be held at once. The device reports %3 in all.</source>
        <translation>In %1-Speicher lassen sich %2 zugleich belegen. Das Gerät meldet insgesamt %3.</translation>
    </message>
    <message>
        <source>On the card, as a plain buffer is: %1.</source>
        <translation>Auf der Karte, wie ein einfacher Puffer: %1.</translation>
    </message>
    <message>
        <source>On the card, with a second copy on the host: %1.</source>
        <translation>Auf der Karte, mit einer zweiten Kopie im Host: %1.</translation>
    </message>
    <message>
        <source>On the host, where kernels reach it over the bus: %1.</source>
        <translation>Im Host, wo Kernel ihn über den Bus erreichen: %1.</translation>
    </message>
    <message>
        <source>the free memory is unknown, and a search for the total would settle it</source>
        <translation>der freie Speicher ist unbekannt, und eine Suche nach der Summe würde es klären</translation>
    </message>
    <message>
        <source>%1 was refused within the reported maximum: %2.</source>
        <translation>%1 wurde innerhalb des gemeldeten Maximums verweigert: %2.</translation>
    </message>
    <message>
        <source>For %1, a plain clEnqueueWriteBuffer and clEnqueueReadBuffer are as fast as anything (%2 there and back).</source>
        <translation>Für %1 ist nichts schneller als ein einfaches clEnqueueWriteBuffer und clEnqueueReadBuffer (%2 hin und zurück).</translation>
    </message>
    <message>
        <source>For %1, the fastest is %2, on %3 memory (%4 there and back).</source>
        <translation>Für %1 ist %2 auf %3-Speicher am schnellsten (%4 hin und zurück).</translation>
    </message>
    <message>
        <source>A plain write and read take %1 times as long.</source>
        <translation>Einfaches Schreiben und Lesen dauert %1-mal so lange.</translation>
    </message>
    <message>
        <source>direct access</source>
        <translation>direkter Zugriff</translation>
    </message>
    <message>
        <source>%1 with malloc&apos;s memory</source>
        <translation>%1 mit Speicher von malloc</translation>
    </message>
    <message>
        <source>%1 with pinned memory</source>
        <translation>%1 mit gepinntem Speicher</translation>
    </message>
    <message>
        <source>%1 and memcpy</source>
        <translation>%1 und memcpy</translation>
    </message>
    <message>
        <source>%1, working in place</source>
        <translation>%1, an Ort und Stelle</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>There and back, ms</source>
        <translation>Hin und zurück, ms</translation>
    </message>
    <message>
        <source>Up, ms</source>
        <translation>Hin, ms</translation>
    </message>
    <message>
        <source>Down, ms</source>
        <translation>Zurück, ms</translation>
    </message>
    <message>
        <source>%1, tied</source>
        <translation>%1, gleichauf</translation>
    </message>
    <message>
        <source>There and back includes one core writing and reading the data, and a kernel in between. A dash is a way that moves no data, or was not timed by itself.</source>
        <translation>Zu „Hin und zurück“ gehören ein Kern, der die Daten schreibt und liest, und ein Kernel dazwischen. Ein Strich steht für einen Weg, der keine Daten bewegt oder nicht einzeln gemessen wurde.</translation>
    </message>
    <message>
        <source>Round trips were timed up to %1, so these times are extrapolated.</source>
        <translation>Hin und zurück wurde bis %1 gemessen, daher sind diese Zeiten hochgerechnet.</translation>
    </message>
    <message>
        <source>%1 slows down</source>
        <translation>%1 wird langsamer</translation>
    </message>
    <message>
        <source>Red cells are slow chunks. Blank ones were not held or not timed at that total.</source>
        <translation>Rote Zellen sind langsame Blöcke. Leere waren bei dieser Summe nicht belegt oder wurden nicht gemessen.</translation>
    </message>
    <message>
        <source>Paging</source>
        <translation>Paging</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>%1 times slower</source>
        <translation>%1-mal langsamer</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>keines gefunden</translation>
    </message>
    <message>
        <source>with up to %1 held</source>
        <translation>bei bis zu %1</translation>
    </message>
    <message>
        <source>No other kind showed paging.</source>
        <translation>Keine andere Speicherart zeigte Paging.</translation>
    </message>
    <message>
        <source>If the process grows or the host&apos;s available memory shrinks, the memory is on the host.</source>
        <translation>Wächst der Prozess oder schrumpft der verfügbare Speicher des Hosts, liegt der Speicher im Host.</translation>
    </message>
    <message>
        <source>The process&apos;s faults since it started. Major ones wait for a disk.</source>
        <translation>Die Seitenfehler des Prozesses seit seinem Start. Schwere warten auf einen Datenträger.</translation>
    </message>
    <message>
        <source>Best upload</source>
        <translation>Schnellster Upload</translation>
    </message>
    <message>
        <source>download %1</source>
        <translation>Download %1</translation>
    </message>
    <message>
        <source>Has clmemlab pass %1 and build with%2.</source>
        <translation>Lässt clmemlab %1 übergeben und mit%2 übersetzen.</translation>
    </message>
    <message>
        <source>This driver can go beyond %1 in one buffer, if a program passes %2 and builds its kernels with%3.</source>
        <translation>Dieser Treiber kann in einem Puffer über %1 hinausgehen, wenn ein Programm %2 übergibt und seine Kernel mit%3 übersetzt.</translation>
    </message>
    <message>
        <source>This driver may go beyond %1 in one buffer, with %2 in the environment.</source>
        <translation>Dieser Treiber geht vielleicht in einem Puffer über %1 hinaus, wenn %2 in der Umgebung steht.</translation>
    </message>
    <message>
        <source>Try that as a variant</source>
        <translation>Als Variante ausprobieren</translation>
    </message>
    <message>
        <source>What the driver says of itself, through clGetDeviceInfo.</source>
        <translation>Was der Treiber über clGetDeviceInfo von sich sagt.</translation>
    </message>
    <message>
        <source>One kernel wrote every byte, and a later one found every byte intact.</source>
        <translation>Ein Kernel hat jedes Byte geschrieben, und ein späterer fand jedes Byte unversehrt.</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>A safe limit or the budget ended the search before the driver did, so the real limit may be higher. It is slanted in tables and hatched in plots.</source>
        <translation>Eine sichere Grenze oder das Budget beendete die Suche vor dem Treiber; die wahre Grenze kann also höher liegen. In Tabellen steht es kursiv, in Diagrammen schraffiert.</translation>
    </message>
    <message>
        <source>Fault, note</source>
        <translation>Fehler, Hinweis</translation>
    </message>
    <message>
        <source>A fault is the driver&apos;s, and worth a report. A note is legal, but worth knowing. Both are findings.</source>
        <translation>Ein Fehler liegt beim Treiber und ist einen Bericht wert. Ein Hinweis betrifft Erlaubtes, das man wissen sollte. Beides sind Befunde.</translation>
    </message>
    <message>
        <source>The most that an experiment may hold. Without one, a run takes half of the host&apos;s available memory at most, and leaves room on a GPU that drives a display.</source>
        <translation>So viel darf ein Experiment höchstens belegen. Ohne Budget nimmt ein Lauf höchstens die Hälfte des verfügbaren Host-Speichers und lässt Platz auf einer GPU, die einen Bildschirm betreibt.</translation>
    </message>
    <message>
        <source>Chunk, total</source>
        <translation>Block, Summe</translation>
    </message>
    <message>
        <source>A chunk is one of many allocations that are held at once. The total is how much they hold together.</source>
        <translation>Ein Block ist eine von vielen Allokationen, die zugleich belegt sind. Die Summe ist, was sie zusammen fassen.</translation>
    </message>
    <message>
        <source>The searches for the largest allocation and for the largest total.</source>
        <translation>Die Suchen nach der größten Allokation und nach der größten Summe.</translation>
    </message>
    <message>
        <source>One size that was tried. “probe” checks a few places in it and “verify” every byte; “confirm” and “repeat” try a size again; “release” and “cycle” look for leaks.</source>
        <translation>Eine ausprobierte Größe. „probe“ prüft einige Stellen darin und „verify“ jedes Byte; „confirm“ und „repeat“ wiederholen eine Größe; „release“ und „cycle“ suchen nach Lecks.</translation>
    </message>
    <message>
        <source>A fixed wall</source>
        <translation>Eine feste Grenze</translation>
    </message>
    <message>
        <source>The driver refused although ample memory was free.</source>
        <translation>Der Treiber verweigerte, obwohl reichlich Speicher frei war.</translation>
    </message>
    <message>
        <source>Where the data is while kernels use it, judged by their speed and by the GPU&apos;s counter.</source>
        <translation>Wo die Daten liegen, während Kernel sie benutzen, geschlossen aus deren Tempo und dem Zähler der GPU.</translation>
    </message>
    <message>
        <source>Reads, writes, fills, copies, maps, migrations and sub-buffers, at odd sizes and offsets, each checked by content.</source>
        <translation>Lesen, Schreiben, Füllen, Kopieren, Mappen, Migrieren und Teilpuffer, mit krummen Größen und Offsets, jeweils am Inhalt geprüft.</translation>
    </message>
    <message>
        <source>Pinned memory</source>
        <translation>Gepinnter Speicher</translation>
    </message>
    <message>
        <source>A mapped CL_MEM_ALLOC_HOST_PTR buffer, used as the host&apos;s side of a read or a write. A GPU reaches it without a staging copy.</source>
        <translation>Ein gemappter Puffer mit CL_MEM_ALLOC_HOST_PTR als Host-Seite eines Lese- oder Schreibaufrufs. Eine GPU erreicht ihn ohne Zwischenkopie.</translation>
    </message>
    <message>
        <source>Zero-copy</source>
        <translation>Zero-Copy</translation>
    </message>
    <message>
        <source>The host and the device use the same bytes, so nothing has to move.</source>
        <translation>Host und Gerät benutzen dieselben Bytes, also muss nichts bewegt werden.</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>The host writes the data, a kernel changes it, and the host reads it.</source>
        <translation>Der Host schreibt die Daten, ein Kernel ändert sie, und der Host liest sie.</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Gleichauf</translation>
    </message>
    <message>
        <source>Within 10 % of each other or within each other&apos;s spread; within 50 % if one was disturbed.</source>
        <translation>Höchstens 10 % auseinander oder innerhalb der Streuung des anderen; höchstens 50 %, wenn eine Messung gestört war.</translation>
    </message>
    <message>
        <source>Disturbed</source>
        <translation>Gestört</translation>
    </message>
    <message>
        <source>Other programs were busy while it was timed, or it changed when it was timed again. A steady figure did neither.</source>
        <translation>Andere Programme waren während der Messung beschäftigt, oder der Wert änderte sich beim erneuten Messen. Auf einen stabilen Wert trifft beides nicht zu.</translation>
    </message>
    <message>
        <source>Working set, peak</source>
        <translation>Arbeitsmenge, Spitze</translation>
    </message>
    <message>
        <source>The bytes that a kernel goes over again and again. The peak is the speed with a set that is too large for any cache.</source>
        <translation>Die Bytes, die ein Kernel immer wieder durchläuft. Die Spitze ist das Tempo bei einer Menge, die für jeden Cache zu groß ist.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>The time for one load whose address comes from the load before it.</source>
        <translation>Die Zeit für einen Ladezugriff, dessen Adresse aus dem vorigen stammt.</translation>
    </message>
    <message>
        <source>The driver or the system moves memory off the device, or to a disk, and fetches it back when it is used. Until then it is resident.</source>
        <translation>Der Treiber oder das System schiebt Speicher vom Gerät weg oder auf einen Datenträger und holt ihn bei Gebrauch zurück. Bis zum Wegschieben ist er resident.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>A figure is a median. The range after it, or its whisker, holds the middle half of the timings.</source>
        <translation>Ein Wert ist ein Median. Die Spanne dahinter, oder sein Fehlerbalken, umfasst die mittlere Hälfte der Messungen.</translation>
    </message>
    <message>
        <source>Oversubscribing</source>
        <translation>Überbuchen</translation>
    </message>
    <message>
        <source>Going past the safe limits on purpose. It can freeze the machine.</source>
        <translation>Die sicheren Grenzen absichtlich überschreiten. Das kann den Rechner einfrieren.</translation>
    </message>
    <message>
        <source>The same run again, with environment variables set for the driver.</source>
        <translation>Derselbe Lauf noch einmal, mit Umgebungsvariablen für den Treiber.</translation>
    </message>
    <message>
        <source>Loader, layer</source>
        <translation>Loader, Layer</translation>
    </message>
    <message>
        <source>The loader is the libOpenCL that finds the drivers. A layer is a library that it puts in between.</source>
        <translation>Der Loader ist die libOpenCL, die die Treiber findet. Ein Layer ist eine Bibliothek, die er dazwischenschaltet.</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>All elements of an array that share their first index.</source>
        <translation>Alle Elemente eines Arrays mit demselben ersten Index.</translation>
    </message>
    <message>
        <source>Sizes are binary and speeds decimal. A size is rounded down, never up.</source>
        <translation>Größen sind binär, Geschwindigkeiten dezimal. Eine Größe wird abgerundet, nie aufgerundet.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>An allocation that the inspector has made, of any kind of memory.</source>
        <translation>Eine Allokation beliebiger Speicherart, die der Inspektor angelegt hat.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Test data that depends on its offset, so that a byte that is wrong or out of place shows. A mismatch is such a byte.</source>
        <translation>Testdaten, die von ihrem Offset abhängen, sodass ein falsches oder verschobenes Byte auffällt. Eine Abweichung ist ein solches Byte.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>use %1 instead</source>
        <translation>stattdessen %1 verwenden</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>map the memory instead</source>
        <translation>den Speicher stattdessen mappen</translation>
    </message>
    <message>
        <source>copy with a kernel instead</source>
        <translation>stattdessen mit einem Kernel kopieren</translation>
    </message>
    <message>
        <source>fill with a kernel instead</source>
        <translation>stattdessen mit einem Kernel füllen</translation>
    </message>
    <message>
        <source>leave the call out, since a kernel fetches its memory anyway</source>
        <translation>den Aufruf weglassen, da ein Kernel seinen Speicher ohnehin holt</translation>
    </message>
    <message>
        <source>use the whole buffer and an offset instead</source>
        <translation>stattdessen den ganzen Puffer mit einem Offset verwenden</translation>
    </message>
    <message>
        <source>move at most %1 in one call</source>
        <translation>höchstens %1 je Aufruf bewegen</translation>
    </message>
    <message>
        <source>make this call only on allocations of at most %1</source>
        <translation>diesen Aufruf nur auf Allokationen bis %1 anwenden</translation>
    </message>
    <message>
        <source>make this call only at offset 0</source>
        <translation>diesen Aufruf nur bei Offset 0 verwenden</translation>
    </message>
    <message>
        <source>round the size up to a multiple of %1</source>
        <translation>die Größe auf ein Vielfaches von %1 aufrunden</translation>
    </message>
    <message>
        <source>a kernel&apos;s own reads and writes</source>
        <translation>der eigene Zugriff eines Kernels</translation>
    </message>
    <message>
        <source>%1 to the host</source>
        <translation>%1 zum Host</translation>
    </message>
    <message>
        <source>%1 from the host</source>
        <translation>%1 vom Host</translation>
    </message>
    <message>
        <source>%1 within SVM</source>
        <translation>%1 innerhalb von SVM</translation>
    </message>
    <message>
        <source>%1 there and back</source>
        <translation>%1 hin und zurück</translation>
    </message>
    <message>
        <source>malloc&apos;s memory</source>
        <translation>Speicher von malloc</translation>
    </message>
    <message>
        <source>pinned memory</source>
        <translation>gepinntem Speicher</translation>
    </message>
    <message>
        <source>an odd host address</source>
        <translation>einer ungeraden Host-Adresse</translation>
    </message>
    <message>
        <source>%1 for writing</source>
        <translation>%1 zum Schreiben</translation>
    </message>
    <message>
        <source>%1 on a sub-buffer</source>
        <translation>%1 auf einem Teilpuffer</translation>
    </message>
    <message>
        <source>That happens from %1 on.</source>
        <translation>Das geschieht ab %1.</translation>
    </message>
    <message>
        <source>That happens at any size.</source>
        <translation>Das geschieht bei jeder Größe.</translation>
    </message>
    <message>
        <source>That happens from %1 on, and %2 works.</source>
        <translation>Das geschieht ab %1, und %2 funktioniert.</translation>
    </message>
    <message>
        <source>That happens at an offset, and the same size works at offset 0.</source>
        <translation>Das geschieht mit einem Offset, und dieselbe Größe funktioniert bei Offset 0.</translation>
    </message>
    <message>
        <source>That happens with an odd size, %1, and a larger round one works.</source>
        <translation>Das geschieht bei einer krummen Größe, %1, und eine größere runde funktioniert.</translation>
    </message>
    <message>
        <source>That happens with %1, although a larger size works.</source>
        <translation>Das geschieht bei %1, obwohl eine größere Größe funktioniert.</translation>
    </message>
    <message>
        <source>That happens only after other work, and not from a fresh start.</source>
        <translation>Das geschieht nur nach anderer Arbeit, nicht nach einem frischen Start.</translation>
    </message>
    <message>
        <source>That happened with %1.</source>
        <translation>Das geschah bei %1.</translation>
    </message>
    <message>
        <source>With %1 it works.</source>
        <translation>Mit %1 funktioniert es.</translation>
    </message>
    <message>
        <source>use %1</source>
        <translation>mit %1 arbeiten</translation>
    </message>
    <message>
        <source>Nothing that was tried avoids it, so use another kind of memory.</source>
        <translation>Nichts Ausprobiertes vermeidet es; verwenden Sie daher eine andere Speicherart.</translation>
    </message>
    <message>
        <source>To avoid it, %1.</source>
        <translation>Abhilfe: %1.</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, oder </translation>
    </message>
    <message>
        <source>%1 of %2 equal tries failed</source>
        <translation>%1 von %2 gleichen Versuchen scheiterten</translation>
    </message>
    <message>
        <source>%1 times slower for %2, by the quickest of several tries</source>
        <translation>%1-mal langsamer bei %2, nach dem schnellsten von mehreren Versuchen</translation>
    </message>
    <message>
        <source>chunks of %1 ended at the same count</source>
        <translation>Blöcke zu %1 endeten bei derselben Anzahl</translation>
    </message>
    <message>
        <source>%1 was allocated and released %2 times and then refused, twice from a fresh start</source>
        <translation>%1 wurde %2-mal angelegt und freigegeben und dann verweigert, zweimal nach frischem Start</translation>
    </message>
    <message>
        <source>the process grew by %1 over %2 allocations of %3</source>
        <translation>der Prozess wuchs um %1 bei %2 Allokationen zu %3</translation>
    </message>
    <message>
        <source>each of %1 allocations of %2 stayed as shared memory (Shmem), outside the process&apos;s resident size</source>
        <translation>jede von %1 Allokationen zu %2 blieb als gemeinsamer Speicher (Shmem) zurück, außerhalb der residenten Größe des Prozesses</translation>
    </message>
    <message>
        <source>Keep one context for as long as the process lives.</source>
        <translation>Behalten Sie einen Kontext, solange der Prozess lebt.</translation>
    </message>
    <message>
        <source>No useful size is known to be safe, so use another kind of memory or another driver.</source>
        <translation>Keine brauchbare Größe ist als sicher bekannt; verwenden Sie daher eine andere Speicherart oder einen anderen Treiber.</translation>
    </message>
    <message>
        <source>Keep each allocation within %1.</source>
        <translation>Bleiben Sie mit jeder Allokation innerhalb von %1.</translation>
    </message>
    <message>
        <source>Keep all allocations together within %1.</source>
        <translation>Bleiben Sie mit allen Allokationen zusammen innerhalb von %1.</translation>
    </message>
    <message>
        <source>No size is safe, so check each allocation&apos;s data before you rely on it, or use another driver.</source>
        <translation>Keine Größe ist sicher; prüfen Sie daher die Daten jeder Allokation, bevor Sie sich darauf verlassen, oder verwenden Sie einen anderen Treiber.</translation>
    </message>
    <message>
        <source>Reuse allocations, or release the context to get the memory back.</source>
        <translation>Verwenden Sie Allokationen wieder, oder geben Sie den Kontext frei, um den Speicher zurückzubekommen.</translation>
    </message>
    <message>
        <source>Reuse allocations instead of releasing them.</source>
        <translation>Verwenden Sie Allokationen wieder, statt sie freizugeben.</translation>
    </message>
    <message>
        <source>Split your data into pieces of at most %1.</source>
        <translation>Teilen Sie Ihre Daten in Stücke von höchstens %1.</translation>
    </message>
    <message>
        <source>Use another kind of memory.</source>
        <translation>Verwenden Sie eine andere Speicherart.</translation>
    </message>
    <message>
        <source>Put many small arrays into one allocation.</source>
        <translation>Legen Sie viele kleine Arrays in eine Allokation.</translation>
    </message>
    <message>
        <source>Align the host pointer to %1, as aligned_alloc can.</source>
        <translation>Richten Sie den Host-Zeiger auf %1 aus, etwa mit aligned_alloc.</translation>
    </message>
    <message>
        <source>Nothing guarantees this, so check the first use as well as the creation, and fall back to chunks.</source>
        <translation>Nichts garantiert das; prüfen Sie daher neben dem Anlegen auch den ersten Gebrauch, und weichen Sie notfalls auf Blöcke aus.</translation>
    </message>
    <message>
        <source>Time kernels by the wall clock, as clmemlab&apos;s rates are.</source>
        <translation>Messen Sie Kernel mit der Uhr des Hosts, wie clmemlab es tut.</translation>
    </message>
    <message>
        <source>A copy takes the memory twice, so align the pointer where that helps, or else use a plain buffer and pinned transfers.</source>
        <translation>Eine Kopie braucht den Speicher doppelt; richten Sie daher den Zeiger aus, wo das hilft, oder verwenden Sie einen einfachen Puffer und gepinnte Übertragungen.</translation>
    </message>
    <message>
        <source>Keep your working set within the device&apos;s memory, because the rest is much slower to reach.</source>
        <translation>Halten Sie Ihre Arbeitsmenge im Speicher des Geräts, denn der Rest ist viel langsamer zu erreichen.</translation>
    </message>
    <message>
        <source>%1: offset %2 holds %3 and not %4</source>
        <translation>%1: Offset %2 enthält %3 statt %4</translation>
    </message>
    <message>
        <source>the host read %1 at offset %2, where %3 was written</source>
        <translation>der Host las %1 bei Offset %2, wo %3 geschrieben wurde</translation>
    </message>
    <message>
        <source>a kernel read %1 at offset %2, where %3 was written</source>
        <translation>ein Kernel las %1 bei Offset %2, wo %3 geschrieben wurde</translation>
    </message>
    <message>
        <source>pinned memory needs a map, which fails</source>
        <translation>gepinnter Speicher muss gemappt werden, was scheitert</translation>
    </message>
    <message>
        <source>the same call has hung before</source>
        <translation>derselbe Aufruf hing schon einmal</translation>
    </message>
    <message>
        <source>the call left bytes as they were</source>
        <translation>der Aufruf ließ Bytes unverändert</translation>
    </message>
    <message>
        <source>the call wrote outside its range</source>
        <translation>der Aufruf schrieb außerhalb seines Bereichs</translation>
    </message>
    <message>
        <source>the mapping is not at the program&apos;s own host pointer</source>
        <translation>der Speicher ist nicht am eigenen Host-Zeiger des Programms gemappt</translation>
    </message>
    <message>
        <source>written, then overwritten</source>
        <translation>geschrieben, dann überschrieben</translation>
    </message>
    <message>
        <source>it fails only at times, so no size is safe</source>
        <translation>es scheitert nur manchmal, daher ist keine Größe sicher</translation>
    </message>
    <message>
        <source>the number of allocations, and not their size</source>
        <translation>die Anzahl der Allokationen, nicht ihre Größe</translation>
    </message>
    <message>
        <source>it comes back with the context</source>
        <translation>er kommt mit dem Kontext zurück</translation>
    </message>
    <message>
        <source>a fresh context does not bring it back</source>
        <translation>ein frischer Kontext bringt ihn nicht zurück</translation>
    </message>
    <message>
        <source>at any useful size</source>
        <translation>bei jeder brauchbaren Größe</translation>
    </message>
    <message>
        <source>from this size on</source>
        <translation>ab dieser Größe</translation>
    </message>
    <message>
        <source>in allocations from this size on</source>
        <translation>in Allokationen ab dieser Größe</translation>
    </message>
    <message>
        <source>only at an offset</source>
        <translation>nur mit einem Offset</translation>
    </message>
    <message>
        <source>only with an odd size</source>
        <translation>nur bei einer krummen Größe</translation>
    </message>
    <message>
        <source>only with some sizes</source>
        <translation>nur bei manchen Größen</translation>
    </message>
    <message>
        <source>only after other work</source>
        <translation>nur nach anderer Arbeit</translation>
    </message>
    <message>
        <source>To go further, raise the budget.</source>
        <translation>Erhöhen Sie das Budget, um weiter zu gehen.</translation>
    </message>
    <message>
        <source>A run takes half of the memory that the host, its cgroup and its ulimit leave. With a larger budget it takes all but a reserve.</source>
        <translation>Ein Lauf nimmt die Hälfte des Speichers, den der Host, seine cgroup und sein ulimit übrig lassen. Mit einem größeren Budget nimmt er alles bis auf eine Reserve.</translation>
    </message>
    <message>
        <source>SVM on a discrete GPU takes at most 8 GiB and half of what is free. To go further, set a larger budget.</source>
        <translation>SVM auf einer eigenständigen GPU nimmt höchstens 8 GiB und die Hälfte des Freien. Setzen Sie ein größeres Budget, um weiter zu gehen.</translation>
    </message>
    <message>
        <source>If nothing else needs the GPU, a larger budget takes all but a reserve.</source>
        <translation>Wenn sonst nichts die GPU braucht, nimmt ein größeres Budget alles bis auf eine Reserve.</translation>
    </message>
    <message>
        <source>To go further, allow oversubscribing, which can freeze the desktop.</source>
        <translation>Erlauben Sie das Überbuchen, um weiter zu gehen; es kann den Desktop einfrieren.</translation>
    </message>
    <message>
        <source>To go further, use larger chunks.</source>
        <translation>Verwenden Sie größere Blöcke, um weiter zu gehen.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>in Ordnung</translation>
    </message>
    <message>
        <source>wrong data</source>
        <translation>falsche Daten</translation>
    </message>
    <message>
        <source>crash</source>
        <translation>Absturz</translation>
    </message>
    <message>
        <source>hang</source>
        <translation>Hänger</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>no safe size</source>
        <translation>keine sichere Größe</translation>
    </message>
    <message>
        <source>This is the last experiment.</source>
        <translation>Dies ist das letzte Experiment.</translation>
    </message>
    <message>
        <source>Still to come: %1.</source>
        <translation>Es folgen noch: %1.</translation>
    </message>
    <message>
        <source>%1 sets no limit on this call but the size of the allocation.</source>
        <translation>%1 begrenzt diesen Aufruf nur durch die Größe der Allokation.</translation>
    </message>
    <message>
        <source>%1 has no query for the number of allocations, and lets any one of them fail.</source>
        <translation>%1 kennt keine Abfrage für die Anzahl der Allokationen und erlaubt, dass jede einzelne scheitert.</translation>
    </message>
    <message>
        <source>%1 takes any host pointer, and promises no speed.</source>
        <translation>%1 nimmt jeden Host-Zeiger und verspricht kein Tempo.</translation>
    </message>
    <message>
        <source>%1 requires memory to keep what is written to it.</source>
        <translation>%1 verlangt, dass Speicher behält, was hineingeschrieben wird.</translation>
    </message>
    <message>
        <source>Programs size their allocations by CL_DEVICE_MAX_MEM_ALLOC_SIZE, for which %1 asks at least %2 of this device.</source>
        <translation>Programme bemessen ihre Allokationen nach CL_DEVICE_MAX_MEM_ALLOC_SIZE, wofür %1 von diesem Gerät mindestens %2 verlangt.</translation>
    </message>
    <message>
        <source>SVM allocations</source>
        <translation>SVM-Allokationen</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source> when the context is replaced</source>
        <translation>, wenn der Kontext ersetzt wird</translation>
    </message>
    <message>
        <source> with %1 held in all</source>
        <translation> bei insgesamt %1</translation>
    </message>
    <message>
        <source> with an allocation of %1</source>
        <translation> bei einer Allokation von %1</translation>
    </message>
    <message>
        <source>%1 crashes the process</source>
        <translation>%1 bringt den Prozess zum Absturz</translation>
    </message>
    <message>
        <source>%1 does not return</source>
        <translation>%1 kehrt nicht zurück</translation>
    </message>
    <message>
        <source>%1 fails with %2, on memory that kernels can use</source>
        <translation>%1 scheitert mit %2, auf Speicher, den Kernel benutzen können</translation>
    </message>
    <message>
        <source>%1 returns another address than that of CL_MEM_USE_HOST_PTR</source>
        <translation>%1 liefert eine andere Adresse als die von CL_MEM_USE_HOST_PTR</translation>
    </message>
    <message>
        <source>%1 reports success without moving all of the data</source>
        <translation>%1 meldet Erfolg, ohne alle Daten zu bewegen</translation>
    </message>
    <message>
        <source>%1 silently changes bytes outside its range</source>
        <translation>%1 ändert unbemerkt Bytes außerhalb des eigenen Bereichs</translation>
    </message>
    <message>
        <source>%1 silently gives wrong data</source>
        <translation>%1 liefert unbemerkt falsche Daten</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Holding %1</source>
        <translation>Das Belegen von %1</translation>
    </message>
    <message>
        <source>%1 is refused in %2 of equal tries, and works in the others</source>
        <translation>%1 wird in %2 gleicher Versuche verweigert und gelingt in den übrigen</translation>
    </message>
    <message>
        <source>%1 silently loses data in %2 of equal tries, and works in the others</source>
        <translation>%1 verliert in %2 gleicher Versuche unbemerkt Daten und gelingt in den übrigen</translation>
    </message>
    <message>
        <source>%1 crashes the process in %2 of equal tries, and works in the others</source>
        <translation>%1 bringt in %2 gleicher Versuche den Prozess zum Absturz und gelingt in den übrigen</translation>
    </message>
    <message>
        <source>Memory that %1 was used on is never freed</source>
        <translation>Speicher, auf den %1 angewendet wurde, wird nie freigegeben</translation>
    </message>
    <message>
        <source>Each allocation leaves %1 of host memory behind after its release</source>
        <translation>Jede Allokation lässt nach ihrer Freigabe %1 Host-Speicher zurück</translation>
    </message>
    <message>
        <source>Released memory comes back only when its context is released</source>
        <translation>Freigegebener Speicher kommt erst mit der Freigabe seines Kontexts zurück</translation>
    </message>
    <message>
        <source>Released memory does not come back</source>
        <translation>Freigegebener Speicher kommt nicht zurück</translation>
    </message>
    <message>
        <source>Data that was written and checked is silently overwritten%1</source>
        <translation>Geschriebene und geprüfte Daten werden unbemerkt überschrieben%1</translation>
    </message>
    <message>
        <source>A kernel reports success without doing its work%1</source>
        <translation>Ein Kernel meldet Erfolg, ohne seine Arbeit zu tun%1</translation>
    </message>
    <message>
        <source>A kernel silently gives a wrong result%1</source>
        <translation>Ein Kernel liefert unbemerkt ein falsches Ergebnis%1</translation>
    </message>
    <message>
        <source>Data is silently corrupted at offset %1</source>
        <translation>Daten werden bei Offset %1 unbemerkt verfälscht</translation>
    </message>
    <message>
        <source>%1 fail at every size, though the driver offers them</source>
        <translation>%1 scheitern bei jeder Größe, obwohl der Treiber sie anbietet</translation>
    </message>
    <message>
        <source>%1 over %2 fail at first use (%3), though the driver reports %4</source>
        <translation>%1 über %2 scheitern beim ersten Gebrauch (%3), obwohl der Treiber %4 meldet</translation>
    </message>
    <message>
        <source>%1 over %2 are refused (%3), though the driver reports %4</source>
        <translation>%1 über %2 werden verweigert (%3), obwohl der Treiber %4 meldet</translation>
    </message>
    <message>
        <source>One byte more than the limit is created, then fails at first use (%1)</source>
        <translation>Ein Byte mehr als die Grenze wird angelegt und scheitert dann beim ersten Gebrauch (%1)</translation>
    </message>
    <message>
        <source>Memory past the limit is created, then fails at first use (%1)</source>
        <translation>Speicher jenseits der Grenze wird angelegt und scheitert dann beim ersten Gebrauch (%1)</translation>
    </message>
    <message>
        <source>Addresses wrap round every %1, so later data silently overwrites earlier data</source>
        <translation>Adressen wiederholen sich alle %1, sodass spätere Daten unbemerkt frühere überschreiben</translation>
    </message>
    <message>
        <source>The driver crashes the process%1</source>
        <translation>Der Treiber bringt den Prozess zum Absturz%1</translation>
    </message>
    <message>
        <source>The driver stops answering%1</source>
        <translation>Der Treiber antwortet nicht mehr%1</translation>
    </message>
    <message>
        <source>A new context fails with %1 once the first is released</source>
        <translation>Ein neuer Kontext scheitert mit %1, sobald der erste freigegeben ist</translation>
    </message>
    <message>
        <source>Profiling events end no later than they start</source>
        <translation>Profiling-Ereignisse enden nicht später, als sie beginnen</translation>
    </message>
    <message>
        <source>Profiling events give %1 times the time that really passed</source>
        <translation>Profiling-Ereignisse nennen das %1-Fache der wirklich vergangenen Zeit</translation>
    </message>
    <message>
        <source>One allocation of %1 works, though the driver reports %2</source>
        <translation>Eine Allokation von %1 funktioniert, obwohl der Treiber %2 meldet</translation>
    </message>
    <message>
        <source>%1 can be held on a device of %2, so some of it is elsewhere</source>
        <translation>Auf einem Gerät mit %2 lassen sich %1 belegen, also liegt ein Teil anderswo</translation>
    </message>
    <message>
        <source>At most %1 allocations can exist at once, however small they are</source>
        <translation>Höchstens %1 Allokationen können zugleich bestehen, so klein sie auch sind</translation>
    </message>
    <message>
        <source>With %1 held, some of it reads %2 times slower; with %3, all of it is fast</source>
        <translation>Bei %1 liest sich ein Teil %2-mal langsamer; bei %3 ist alles schnell</translation>
    </message>
    <message>
        <source>CL_MEM_USE_HOST_PTR makes a copy, however the pointer is aligned</source>
        <translation>CL_MEM_USE_HOST_PTR legt eine Kopie an, wie der Zeiger auch ausgerichtet ist</translation>
    </message>
    <message>
        <source>CL_MEM_USE_HOST_PTR makes a copy unless the pointer is aligned to %1</source>
        <translation>CL_MEM_USE_HOST_PTR legt eine Kopie an, wenn der Zeiger nicht auf %1 ausgerichtet ist</translation>
    </message>
    <message>
        <source>%1 is %2 times slower unless the host pointer is aligned to %3</source>
        <translation>%1 ist %2-mal langsamer, wenn der Host-Zeiger nicht auf %3 ausgerichtet ist</translation>
    </message>
    <message>
        <source>At most %1 arrays can be tried at once.</source>
        <translation>Höchstens %1 Arrays lassen sich zugleich ausprobieren.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>Report this</source>
        <translation>Melden</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Your description</source>
        <translation>Ihre Beschreibung</translation>
    </message>
    <message>
        <source>In your own words: what was your program doing, and what went wrong?</source>
        <translation>In eigenen Worten: Was tat Ihr Programm, und was ging schief?</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The other files</source>
        <translation>Die übrigen Dateien</translation>
    </message>
    <message>
        <source>Nothing is sent anywhere. User and host names, folders and the card&apos;s address are left out.</source>
        <translation>Nichts wird versendet. Benutzer- und Rechnernamen, Ordner und die Adresse der Karte werden weggelassen.</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>The text is on the clipboard.</source>
        <translation>Der Text liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The whole text, with every plot.</source>
        <translation>Der ganze Text, mit allen Diagrammen.</translation>
    </message>
    <message>
        <source>The terms on this page</source>
        <translation>Die Begriffe dieser Seite</translation>
    </message>
    <message>
        <source>Open the manual</source>
        <translation>Handbuch öffnen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>budget %1</source>
        <translation>Budget %1</translation>
    </message>
    <message>
        <source>chunk %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>oversubscribing</source>
        <translation>überbucht</translation>
    </message>
    <message>
        <source>%1 of %2 kinds</source>
        <translation>%1 von %2 Speicherarten</translation>
    </message>
    <message>
        <source>with variants</source>
        <translation>mit Varianten</translation>
    </message>
    <message>
        <source>timeout %1 s</source>
        <translation>Zeitlimit %1 s</translation>
    </message>
    <message>
        <source>Reported only</source>
        <translation>Nur gemeldet</translation>
    </message>
    <message>
        <source>This page shows the experiment “%1”.</source>
        <translation>Diese Seite zeigt das Experiment „%1“.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>A run finds out how much memory it really gives, whether each call moves the right bytes, and how fast kernels reach them. It writes and checks every byte, and takes only a safe share of what is free.</source>
        <translation>Ein Lauf ermittelt, wie viel Speicher es wirklich hergibt, ob jeder Aufruf die richtigen Bytes bewegt und wie schnell Kernel sie erreichen. Er schreibt und prüft jedes Byte und nimmt nur einen sicheren Teil des Freien.</translation>
    </message>
    <message>
        <source>Test this device</source>
        <translation>Dieses Gerät prüfen</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Find the limits</source>
        <translation>Die Grenzen finden</translation>
    </message>
    <message>
        <source>This page shows the largest allocation and the largest total for each kind of memory, and each attempt on the way there.</source>
        <translation>Diese Seite zeigt für jede Speicherart die größte Allokation und die größte Summe, und jeden Versuch auf dem Weg dorthin.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Measure every size</source>
        <translation>Jede Größe messen</translation>
    </message>
    <message>
        <source>This page shows how fast kernels read, write and copy each kind of memory, and what a dependent load costs.</source>
        <translation>Diese Seite zeigt, wie schnell Kernel jede Speicherart lesen, schreiben und kopieren, und was ein abhängiger Ladezugriff kostet.</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Übertragungen</translation>
    </message>
    <message>
        <source>Time the transfers</source>
        <translation>Die Übertragungen messen</translation>
    </message>
    <message>
        <source>This page times every way to get data to the device and back, and ranks them for your size.</source>
        <translation>Diese Seite misst jeden Weg, Daten zum Gerät und zurück zu bringen, und ordnet die Wege für Ihre Größe.</translation>
    </message>
    <message>
        <source>Look for paging</source>
        <translation>Nach Paging suchen</translation>
    </message>
    <message>
        <source>This page shows what the first touch of memory costs, and at what total it stops being resident.</source>
        <translation>Diese Seite zeigt, was der erste Zugriff auf Speicher kostet, und ab welcher Summe er nicht mehr resident ist.</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>Diagnose stellen</translation>
    </message>
    <message>
        <source>This page shows whether each call moves the right bytes, what breaks at 2 and 4 GiB, whether structs can hold SVM pointers, how far a kernel reaches into host memory, and what chunking costs.</source>
        <translation>Diese Seite zeigt, ob jeder Aufruf die richtigen Bytes bewegt, was bei 2 und 4 GiB bricht, ob Strukturen SVM-Zeiger enthalten können, wie weit ein Kernel in den Host-Speicher reicht und was das Aufteilen in Blöcke kostet.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Passt es?</translation>
    </message>
    <message>
        <source>Asking the drivers…</source>
        <translation>Die Treiber werden abgefragt…</translation>
    </message>
    <message>
        <source>Saved runs can be opened without a device.</source>
        <translation>Gespeicherte Läufe lassen sich auch ohne Gerät öffnen.</translation>
    </message>
    <message>
        <source>Shared, per node</source>
        <translation>Gemeinsam, je Knoten</translation>
    </message>
    <message>
        <source>Flattened and copied, per node</source>
        <translation>Flach kopiert, je Knoten</translation>
    </message>
    <message>
        <source>the measuring process was killed from outside</source>
        <translation>der messende Prozess wurde von außen beendet</translation>
    </message>
    <message>
        <source>%1 was held in %2 memory once, but not when that was tried again.</source>
        <translation>%1 ließ sich einmal in %2-Speicher halten, aber nicht beim nächsten Versuch.</translation>
    </message>
    <message>
        <source>1 slice, %1</source>
        <translation>1 Schicht, %1</translation>
    </message>
    <message>
        <source>For %1, %2 ways are too close to tell apart. The first takes %3 there and back: %4, on %5 memory.</source>
        <translation>Für %1 liegen %2 Wege zu dicht beieinander, um sie zu unterscheiden. Der erste braucht %3 hin und zurück: %4, auf %5-Speicher.</translation>
    </message>
    <message>
        <source>That is more than the device has, so it must move in parts.</source>
        <translation>Das ist mehr, als das Gerät hat; es muss also in Teilen übertragen werden.</translation>
    </message>
    <message>
        <source>too little was held</source>
        <translation>zu wenig war belegt</translation>
    </message>
    <message>
        <source>Keep each allocation within %1, and all together within %2.</source>
        <translation>Bleiben Sie mit jeder Allokation innerhalb von %1 und mit allen zusammen innerhalb von %2.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Type your arrays above, with semicolons between them. This page then shows whether they fit all at once, in how many chunks, and the C code for a split.</source>
        <translation>Tragen Sie oben Ihre Arrays ein, durch Semikolons getrennt. Diese Seite zeigt dann, ob alle zugleich passen, in wie vielen Blöcken, und den C-Code für eine Aufteilung.</translation>
    </message>
</context>
</TS>
