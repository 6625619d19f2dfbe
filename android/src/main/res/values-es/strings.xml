<?xml version="1.0" encoding="utf-8"?>
<!-- Model-made translation. -->
<resources>
    <string name="chatur_widget_title">Entrenador de memoria</string>
    <string name="chatur_widget_description">Tu racha, tu récord y la posición de hoy</string>
    <string name="chatur_best">Récord: %1$d de %2$d piezas</string>
    <string name="chatur_no_best">Aún no hay récord</string>
    <string name="chatur_daily_done">Posición de hoy completada</string>
    <string name="chatur_daily_waiting">La posición de hoy te espera</string>
    <string name="chatur_open">Toca para abrir Chatur</string>
    <string name="chatur_outdated">La vista web de este teléfono (versión %1$d) es demasiado antigua: Chatur necesita la versión %2$d o una posterior. Actualiza Android System WebView o Chrome y vuelve a abrir Chatur.</string>
    <string name="chatur_update">Actualizar</string>
    <plurals name="chatur_streak">
        <item quantity="one">Racha de %d día</item>
        <item quantity="many">Racha de %d de días</item>
        <item quantity="other">Racha de %d días</item>
    </plurals>
</resources>
