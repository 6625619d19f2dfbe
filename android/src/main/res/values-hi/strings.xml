<?xml version="1.0" encoding="utf-8"?>
<!-- Model-made translation. -->
<resources>
    <string name="chatur_widget_title">याददाश्त अभ्यास</string>
    <string name="chatur_widget_description">आपका सिलसिला, आपका रिकॉर्ड और आज की स्थिति</string>
    <string name="chatur_best">रिकॉर्ड: %2$d में से %1$d मोहरे</string>
    <string name="chatur_no_best">अभी कोई रिकॉर्ड नहीं</string>
    <string name="chatur_daily_done">आज की स्थिति पूरी हुई</string>
    <string name="chatur_daily_waiting">आज की स्थिति अभी बाकी है</string>
    <string name="chatur_open">Chatur खोलने के लिए टैप करें</string>
    <string name="chatur_outdated">इस फ़ोन का वेब व्यू (वर्शन %1$d) बहुत पुराना है। Chatur को वर्शन %2$d या उससे नया चाहिए। Android System WebView या Chrome अपडेट करें, फिर Chatur दोबारा खोलें।</string>
    <string name="chatur_update">अपडेट करें</string>
    <plurals name="chatur_streak">
        <item quantity="one">लगातार %d दिन</item>
        <item quantity="other">लगातार %d दिन</item>
    </plurals>
</resources>
