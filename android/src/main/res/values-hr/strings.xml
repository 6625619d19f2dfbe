<?xml version="1.0" encoding="utf-8"?>
<!-- Model-made translation. -->
<resources>
    <string name="chatur_widget_title">Vježba pamćenja</string>
    <string name="chatur_widget_description">Vaš niz, vaš rekord i današnja pozicija</string>
    <string name="chatur_best">Rekord figura: %1$d od %2$d</string>
    <string name="chatur_no_best">Još nema rekorda</string>
    <string name="chatur_daily_done">Današnja pozicija je odigrana</string>
    <string name="chatur_daily_waiting">Današnja pozicija vas čeka</string>
    <string name="chatur_open">Dodirnite za otvaranje Chatura</string>
    <string name="chatur_outdated">Web-prikaz na ovom telefonu (verzija %1$d) prestar je: Chatur treba verziju %2$d ili noviju. Ažurirajte Android System WebView ili Chrome pa ponovno otvorite Chatur.</string>
    <string name="chatur_update">Ažuriraj</string>
    <plurals name="chatur_streak">
        <item quantity="one">%d dan zaredom</item>
        <item quantity="few">%d dana zaredom</item>
        <item quantity="other">%d dana zaredom</item>
    </plurals>
</resources>
