<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="chatur_page">#191613</color>
    <color name="chatur_ink">#f1e9dd</color>
    <color name="chatur_accent">#6cc7b5</color>
</resources>
