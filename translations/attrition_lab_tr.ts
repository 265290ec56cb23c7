<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>Cohort</name>
    <message>
        <source>People have several rows (rows: %1, people by “%2”: %3), so each person’s rows stay together in training or in testing.</source>
        <translation>Kişilerin birden çok satırı var (satır: %1, “%2” sütununa göre kişi: %3); bu yüzden her kişinin satırları eğitimde ya da testte bir arada kalır.</translation>
    </message>
    <message>
        <source>A row counts as leaving only in the period of the exit (earlier rows counted as staying: %1, later rows left out: %2).</source>
        <translation>Bir satır yalnızca çıkışın olduğu dönemde ayrılma sayılır (kaldı sayılan önceki satırlar: %1, dışarıda bırakılan sonraki satırlar: %2).</translation>
    </message>
    <message>
        <source>Rows that repeat another row (%1) stay with it in training or in testing, so no model is tested on a copy.</source>
        <translation>Başka bir satırı yineleyen satırlar (%1) eğitimde ya da testte onunla birlikte kalır; böylece hiçbir model bir kopya üzerinde test edilmez.</translation>
    </message>
    <message>
        <source>Rows that repeat another row (%1) may be split between training and testing, as you chose, so scores may look better than they are.</source>
        <translation>Başka bir satırı yineleyen satırlar (%1), seçiminiz gereği eğitim ve test arasında bölünebilir; skorlar olduğundan iyi görünebilir.</translation>
    </message>
    <message>
        <source>Identical rows that are too common to be copies (%1) count as different people.</source>
        <translation>Kopya olamayacak kadar sık görülen özdeş satırlar (%1) ayrı kişiler sayılır.</translation>
    </message>
    <message>
        <source>Years are counted up to the exit date for those who left, and up to each row’s “%1” for the rest.</source>
        <translation>Yıllar, ayrılanlar için çıkış tarihine, diğerleri için her satırın “%1” değerine kadar sayılır.</translation>
    </message>
    <message>
        <source>The file does not say when it was made, so years are counted up to %1; set the “as of” date to get true ages.</source>
        <translation>Dosya ne zaman hazırlandığını belirtmediği için yıllar %1 tarihine kadar sayılır; gerçek yaşlar için referans tarihini belirleyin.</translation>
    </message>
    <message>
        <source>Years are counted up to the exit date for those who left, and up to %1 for the rest.</source>
        <translation>Yıllar, ayrılanlar için çıkış tarihine, diğerleri için %1 tarihine kadar sayılır.</translation>
    </message>
    <message>
        <source>Years are counted up to %1 for everyone, as the file has no exit dates.</source>
        <translation>Dosyada çıkış tarihi olmadığından yıllar herkes için %1 tarihine kadar sayılır.</translation>
    </message>
    <message>
        <source>Every row has a missing number, so dropping such rows leaves none. Fill them with the mean or the median instead.</source>
        <translation>Her satırda eksik bir sayı var; bu satırlar atılırsa hiç satır kalmaz. Bunun yerine ortalama ya da ortanca ile doldurun.</translation>
    </message>
    <message>
        <source>Rows dropped for a missing number: %1.</source>
        <translation>Eksik sayı nedeniyle atılan satırlar: %1.</translation>
    </message>
    <message>
        <source>It is not clear which column says who left. Choose the outcome column.</source>
        <translation>Kimin ayrıldığını hangi sütunun gösterdiği belli değil. Ayrılma sütununu seçin.</translation>
    </message>
    <message>
        <source>Say which values of “%1” mean that a person left.</source>
        <translation>“%1” sütununda hangi değerlerin ayrılma anlamına geldiğini belirtin.</translation>
    </message>
    <message>
        <source>No column is left for the models to learn from. Use at least one.</source>
        <translation>Modellerin öğrenebileceği sütun kalmadı. En az birini kullanın.</translation>
    </message>
    <message>
        <source>No row of “%1” says that a person left or stayed.</source>
        <translation>“%1” sütununun hiçbir satırı bir kişinin ayrıldığını ya da kaldığını göstermiyor.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Ayrıldı</translation>
    </message>
    <message>
        <source>Stayed</source>
        <translation>Kaldı</translation>
    </message>
    <message>
        <source>Rows that take no part, as their “%1” is blank or marked to be left out: %2.</source>
        <translation>“%1” değeri boş ya da dışarıda bırakılacak diye işaretli olduğu için kullanılmayan satırlar: %2.</translation>
    </message>
    <message>
        <source>Impossible ages and tenures treated as missing: %1.</source>
        <translation>Eksik sayılan olanaksız yaş ve kıdem değerleri: %1.</translation>
    </message>
    <message>
        <source>The file lacks what the models need. Missing: %1.</source>
        <translation>Dosyada modellerin gerek duyduğu sütunlar yok. Eksik olanlar: %1.</translation>
    </message>
    <message>
        <source>“%1” should hold dates, but holds values such as “%2”.</source>
        <translation>“%1” tarih içermeli, ancak “%2” gibi değerler içeriyor.</translation>
    </message>
    <message>
        <source>“%1” should hold numbers, but holds values such as “%2”.</source>
        <translation>“%1” sayı içermeli, ancak “%2” gibi değerler içeriyor.</translation>
    </message>
    <message>
        <source>%1: “%2” is new to the models.</source>
        <translation>%1: “%2” modeller için yeni bir değer.</translation>
    </message>
    <message>
        <source>%1 is blank, so a typical value stands in.</source>
        <translation>%1 boş; yerine tipik bir değer kullanıldı.</translation>
    </message>
    <message>
        <source>%1: “%2” cannot be used, so a typical value stands in.</source>
        <translation>%1: “%2” kullanılamıyor; yerine tipik bir değer kullanıldı.</translation>
    </message>
    <message>
        <source>%1 A typical value stands in.</source>
        <translation>%1 Yerine tipik bir değer kullanıldı.</translation>
    </message>
    <message>
        <source>Without an ID in both files, people whose row has changed cannot be recognised, so their risk may come from a model that was trained on them and look too low.</source>
        <translation>İki dosyada da kimlik sütunu yoksa satırı değişen kişiler tanınamaz; riskleri onlarla eğitilmiş bir modelden gelebilir ve olduğundan düşük görünebilir.</translation>
    </message>
    <message>
        <source>In this file, years are counted up to %1.</source>
        <translation>Bu dosyada yıllar %1 tarihine kadar sayılır.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ve %1 tane daha</translation>
    </message>
    <message>
        <source>An age of %1 is impossible.</source>
        <translation>%1 yaşında olmak olanaksız.</translation>
    </message>
    <message>
        <source>The hire date is after the exit date or the “as of” date.</source>
        <translation>İşe giriş tarihi, çıkış tarihinden ya da referans tarihinden sonra.</translation>
    </message>
    <message>
        <source>A tenure cannot be negative.</source>
        <translation>Kıdem eksi olamaz.</translation>
    </message>
    <message>
        <source>A tenure of %1 years is impossible.</source>
        <translation>%1 yıllık kıdem olanaksız.</translation>
    </message>
    <message>
        <source>A tenure of %1 years is longer than the age of %2.</source>
        <translation>%1 yıllık kıdem, kişinin yaşından (%2) büyük.</translation>
    </message>
    <message>
        <source>Tenure (from %1)</source>
        <translation>Kıdem (%1 sütunundan)</translation>
    </message>
    <message>
        <source>Age (from %1)</source>
        <translation>Yaş (%1 sütunundan)</translation>
    </message>
    <message>
        <source>Years since %1</source>
        <translation>%1 üzerinden geçen yıl</translation>
    </message>
    <message>
        <source>A spreadsheet rounded the IDs in “%1”, so employees cannot be recognised. Export that column as text.</source>
        <translation>“%1” sütunundaki numaralar bir hesap tablosunda yuvarlandığı için çalışanlar tanınamıyor. Bu sütunu metin olarak dışa aktarın.</translation>
    </message>
    <message>
        <source>The IDs in “%1” differ from the study’s by a prefix, and their rows differ too. Restore the IDs, or remove the column if these are other employees.</source>
        <translation>“%1” sütunundaki numaraların ön eki çalışmadakinden farklı, satırları da uyuşmuyor. Numaraları düzeltin; bunlar başka çalışanlarsa sütunu kaldırın.</translation>
    </message>
</context>
<context>
    <name>ColumnType</name>
    <message>
        <source>Number</source>
        <translation>Sayı</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategori</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Metin</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>%1 is missing. See --help.</source>
        <translation>%1 eksik. Bkz. --help.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. See --help.</source>
        <translation>“%1” fazladan verilmiş. Bkz. --help.</translation>
    </message>
    <message>
        <source>--column %1 is not NAME=ROLE. The roles are number, label, one-hot, ordinal:low|middle|high, date, id and ignore.</source>
        <translation>--column %1, AD=ROL biçiminde değil. Roller: number, label, one-hot, ordinal:düşük|orta|yüksek, date, id ve ignore.</translation>
    </message>
    <message>
        <source>--read takes COLUMN=HOW, where HOW is one of: %1. It was given “%2”.</source>
        <translation>--read, SÜTUN=BİÇİM alır; BİÇİM şunlardan biridir: %1. Verilen: “%2”.</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Satır: %1</translation>
    </message>
    <message>
        <source>Outcome: %1. Rows that say “left”: %2</source>
        <translation>Ayrılma sütunu: %1. “Ayrıldı” diyen satırlar: %2</translation>
    </message>
    <message>
        <source>Outcome: not found. Name it with --outcome and --left.</source>
        <translation>Ayrılma sütunu bulunamadı. --outcome ve --left ile belirtin.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>Kullanım</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Neden</translation>
    </message>
    <message>
        <source>“%1” is not a section of the report. These are: %2.</source>
        <translation>“%1” raporun bir bölümü değil. Bölümler: %2.</translation>
    </message>
    <message>
        <source>“%1” is left out. %2</source>
        <translation>“%1” rapora alınmadı. %2</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>This study has no trained model. Train one, and save the study again.</source>
        <translation>Bu çalışmada eğitilmiş model yok. Bir model eğitip çalışmayı yeniden kaydedin.</translation>
    </message>
    <message>
        <source>This study has no model “%1”. It has: %2.</source>
        <translation>Bu çalışmada “%1” modeli yok. Olanlar: %2.</translation>
    </message>
    <message>
        <source>Reasons: %1 of %2 done (--reasons N stops after the top N)</source>
        <translation>Nedenler: %1 / %2 tamamlandı (--reasons N, ilk N kişiden sonra durur)</translation>
    </message>
    <message>
        <source>Scored by %1. High risk: %2, raised: %3, low: %4.</source>
        <translation>Puanlayan model: %1. Yüksek risk: %2, artmış: %3, düşük: %4.</translation>
    </message>
    <message>
        <source>It is not clear which column says who left. Name it with --outcome COLUMN, and its values for leaving with --left VALUE.</source>
        <translation>Kimin ayrıldığını hangi sütunun gösterdiği belli değil. Sütunu --outcome SÜTUN ile, ayrılma değerlerini --left DEĞER ile belirtin.</translation>
    </message>
    <message>
        <source>Training: %1 done, about %2 s left</source>
        <translation>Eğitim: %1 tamamlandı, yaklaşık %2 sn kaldı</translation>
    </message>
    <message>
        <source>--set %1 is not MODEL.SETTING=VALUE, such as rf.n_estimators=100.</source>
        <translation>--set %1, MODEL.AYAR=DEĞER biçiminde değil. Örnek: rf.n_estimators=100.</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>%1 tamamlandı</translation>
    </message>
    <message>
        <source>The models are left as they were.</source>
        <translation>Modeller olduğu gibi bırakıldı.</translation>
    </message>
    <message>
        <source>This study does not say yet who left and which columns to use.</source>
        <translation>Bu çalışma henüz kimin ayrıldığını ve hangi sütunların kullanılacağını belirtmiyor.</translation>
    </message>
    <message>
        <source>--skip-broken-rows goes on without such rows.</source>
        <translation>--skip-broken-rows, böyle satırlar olmadan sürdürür.</translation>
    </message>
    <message>
        <source>--decimal, --date-order and --read choose the other reading.</source>
        <translation>Öteki okumayı --decimal, --date-order ve --read seçer.</translation>
    </message>
    <message>
        <source>--repeats needs --validation repeated or --validation bootstrap.</source>
        <translation>--repeats için --validation repeated ya da --validation bootstrap gerekir.</translation>
    </message>
    <message>
        <source>The password file “%1” cannot be read: %2.</source>
        <translation>“%1” parola dosyası okunamıyor: %2.</translation>
    </message>
    <message>
        <source>The first line of the password file “%1” is empty or not UTF-8.</source>
        <translation>“%1” parola dosyasının ilk satırı boş ya da UTF-8 değil.</translation>
    </message>
    <message>
        <source>%1 Give it with --password-file FILE.</source>
        <translation>%1 Parolayı --password-file DOSYA ile verin.</translation>
    </message>
    <message>
        <source>--%1 %2 is not a date such as 2024-12-31.</source>
        <translation>--%1 %2, 2024-12-31 gibi bir tarih değil.</translation>
    </message>
    <message>
        <source>--horizon, --exit-types, --window-start and --static apply only to a forecast.</source>
        <translation>--horizon, --exit-types, --window-start ve --static yalnızca öngörüde geçerlidir.</translation>
    </message>
    <message>
        <source>No column says which exits were resignations. Use --exit-types all.</source>
        <translation>Hangi çıkışların istifa olduğunu gösteren bir sütun yok. --exit-types all kullanın.</translation>
    </message>
    <message>
        <source>--repair COLUMN counts such values as blank.</source>
        <translation>--repair SÜTUN bu tür değerleri boş sayar.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2. Employees: %3 of %4</source>
        <translation>%1: %2. Çalışan: %3 / %4</translation>
    </message>
    <message>
        <source>--source %1 does not name one of the files or sheets with a valid correction, such as pay.csv:role=history or pay.csv:key=Sicil.</source>
        <translation>--source %1, dosya ya da sayfalardan birini geçerli bir düzeltmeyle belirtmiyor. Örnek: pay.csv:role=history ya da pay.csv:key=Sicil.</translation>
    </message>
    <message>
        <source>--%1 %2 is not COLUMN=NUMBER with a positive number.</source>
        <translation>--%1 %2, pozitif bir sayıyla SÜTUN=SAYI biçiminde değil.</translation>
    </message>
    <message>
        <source>--%1 needs a FILE to convert.</source>
        <translation>--%1 için dönüştürülecek bir dosya (FILE) gerekir.</translation>
    </message>
    <message>
        <source>%1 To convert, add %2. If the values are right as they are, give the factor 1.</source>
        <translation>%1 Dönüştürmek için şunu ekleyin: %2. Değerler bu haliyle doğruysa çarpan olarak 1 verin.</translation>
    </message>
    <message>
        <source>After --divide and --multiply: %1</source>
        <translation>--divide ve --multiply uygulandıktan sonra: %1</translation>
    </message>
    <message>
        <source>Former employees and older rows, which are written but not counted: %1.</source>
        <translation>Dosyaya yazılan ama sayılmayan eski çalışanlar ve eski satırlar: %1.</translation>
    </message>
</context>
<context>
    <name>ConfusionMatrixLabels</name>
    <message>
        <source>What the model said</source>
        <translation>Modelin dediği</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Gerçekte olan</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Toplam</translation>
    </message>
    <message>
        <source>found</source>
        <translation>bulundu</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>kaçırıldı</translation>
    </message>
    <message>
        <source>false alarms</source>
        <translation>yanlış alarm</translation>
    </message>
    <message>
        <source>not flagged</source>
        <translation>işaretlenmedi</translation>
    </message>
</context>
<context>
    <name>CutoffCard</name>
    <message>
        <source>Current employees flagged: %1</source>
        <translation>İşaretlenen mevcut çalışanlar: %1</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Don’t save</source>
        <translation>Kaydetme</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tablolar (%1);;Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Studies (%1)</source>
        <translation>Çalışmalar (%1)</translation>
    </message>
    <message>
        <source>Tables and studies (%1 %2);;All files (*)</source>
        <translation>Tablolar ve çalışmalar (%1 %2);;Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>“%1” değiştirilsin mi?</translation>
    </message>
    <message>
        <source>A file of that name already exists. Its content will be lost.</source>
        <translation>Bu adda bir dosya zaten var. İçeriği kaybolacak.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>Enter its password.</source>
        <translation>Parolasını girin.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>Change the column “%1”</source>
        <translation>“%1” sütununu değiştir</translation>
    </message>
    <message>
        <source>Change the column settings</source>
        <translation>Sütun ayarlarını değiştir</translation>
    </message>
    <message>
        <source>Change the costs</source>
        <translation>Maliyetleri değiştir</translation>
    </message>
    <message>
        <source>Change the yearly leaving rate</source>
        <translation>Yıllık ayrılma oranını değiştir</translation>
    </message>
    <message>
        <source>Choose what can be changed</source>
        <translation>Neyin değişebileceğini seç</translation>
    </message>
    <message>
        <source>Change the cut-off</source>
        <translation>Eşiği değiştir</translation>
    </message>
    <message>
        <source>Choose the models to train</source>
        <translation>Eğitilecek modelleri seç</translation>
    </message>
    <message>
        <source>Change the number of folds</source>
        <translation>Parça sayısını değiştir</translation>
    </message>
    <message>
        <source>Change the test share</source>
        <translation>Test payını değiştir</translation>
    </message>
    <message>
        <source>Change the seed</source>
        <translation>Rastgelelik numarasını değiştir</translation>
    </message>
    <message>
        <source>Change the models’ settings</source>
        <translation>Model ayarlarını değiştir</translation>
    </message>
    <message>
        <source>Change the training options</source>
        <translation>Model eğitimi seçeneklerini değiştir</translation>
    </message>
    <message>
        <source>Change who counts as having left</source>
        <translation>Kimin ayrılmış sayılacağını değiştir</translation>
    </message>
    <message>
        <source>Train the models</source>
        <translation>Modelleri eğitin</translation>
    </message>
    <message>
        <source>Train on fewer columns</source>
        <translation>Daha az sütunla eğit</translation>
    </message>
    <message>
        <source>Select a model</source>
        <translation>Model seç</translation>
    </message>
    <message>
        <source>Change the columns shown</source>
        <translation>Gösterilen sütunları değiştir</translation>
    </message>
    <message>
        <source>Change the report</source>
        <translation>Raporu değiştir</translation>
    </message>
    <message>
        <source>Score “%1”</source>
        <translation>“%1” dosyasını puanla</translation>
    </message>
    <message>
        <source>Remove the scored file</source>
        <translation>Puanlanan dosyayı kaldır</translation>
    </message>
    <message>
        <source>Remove %1 tables</source>
        <translation>%1 tabloyu kaldır</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>Kaldır: “%1”</translation>
    </message>
    <message>
        <source>Change how “%1” is combined</source>
        <translation>“%1” tablosunun birleştirilmesini değiştir</translation>
    </message>
    <message>
        <source>Change how %1 tables are combined</source>
        <translation>%1 tablonun birleştirilmesini değiştir</translation>
    </message>
    <message>
        <source>Change how “%1” is read</source>
        <translation>“%1” dosyasının okunuşunu değiştir</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>Değiştir: “%1”</translation>
    </message>
    <message>
        <source>Add the other sheets</source>
        <translation>Diğer sayfaları ekle</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Ekle: “%1”</translation>
    </message>
    <message>
        <source>Add %1 files</source>
        <translation>%1 dosya ekle</translation>
    </message>
    <message>
        <source>Switch between forecast and classification</source>
        <translation>Öngörü ile sınıflandırma arasında geçiş yap</translation>
    </message>
    <message>
        <source>Change how far to look ahead</source>
        <translation>Öngörü süresini değiştir</translation>
    </message>
    <message>
        <source>Change when the exit records start</source>
        <translation>Çıkış kayıtlarının başlangıcını değiştir</translation>
    </message>
    <message>
        <source>Change the exits to forecast</source>
        <translation>Öngörülecek çıkışları değiştir</translation>
    </message>
    <message>
        <source>Change the “as of” date</source>
        <translation>Referans tarihini değiştir</translation>
    </message>
</context>
<context>
    <name>EmployeeReport</name>
    <message>
        <source>Risk before the changes</source>
        <translation>Değişikliklerden önceki risk</translation>
    </message>
    <message>
        <source>Risk of leaving</source>
        <translation>Ayrılma riski</translation>
    </message>
    <message>
        <source>Risk after them</source>
        <translation>Sonraki risk</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Düzey</translation>
    </message>
    <message>
        <source>Company&apos;s rate</source>
        <translation>Şirketin oranı</translation>
    </message>
    <message>
        <source>Changes tried</source>
        <translation>Denenen değişiklikler</translation>
    </message>
    <message>
        <source>Main reasons</source>
        <translation>Başlıca nedenler</translation>
    </message>
    <message>
        <source>What would lower it most</source>
        <translation>Riski en çok ne düşürür</translation>
    </message>
    <message>
        <source>Risk of leaving: %1</source>
        <translation>Ayrılma riski: %1</translation>
    </message>
    <message>
        <source>%1, trained on %2</source>
        <translation>%1; eğitildiği dosya: %2</translation>
    </message>
    <message>
        <source>This person</source>
        <translation>Bu kişi</translation>
    </message>
    <message>
        <source>Recent history</source>
        <translation>Son değişiklikler</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>Bilgisayarın belleği yetmedi.</translation>
    </message>
    <message>
        <source>Something went wrong inside the program: %1</source>
        <translation>Programın içinde bir sorun oluştu: %1</translation>
    </message>
</context>
<context>
    <name>Exclusion</name>
    <message>
        <source>Used</source>
        <translation>Kullanılıyor</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ayrılma</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>Kimlik</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Serbest metin</translation>
    </message>
    <message>
        <source>Same for all</source>
        <translation>Herkeste aynı</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Boş</translation>
    </message>
    <message>
        <source>Gives the answer away</source>
        <translation>Yanıtı ele veriyor</translation>
    </message>
    <message>
        <source>Audit only</source>
        <translation>Yalnızca denetim</translation>
    </message>
    <message>
        <source>Other date</source>
        <translation>Başka tarih</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Siz dışarıda bıraktınız</translation>
    </message>
    <message>
        <source>Record date</source>
        <translation>Kayıt tarihi</translation>
    </message>
    <message>
        <source>Repeats a column</source>
        <translation>Bir sütunu yineliyor</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Kişisel veri</translation>
    </message>
    <message>
        <source>Needs its history</source>
        <translation>Geçmişi gerekli</translation>
    </message>
</context>
<context>
    <name>ExitType</name>
    <message>
        <source>Resignation</source>
        <translation>İstifa</translation>
    </message>
    <message>
        <source>Dismissal</source>
        <translation>İşten çıkarma</translation>
    </message>
    <message>
        <source>Retirement</source>
        <translation>Emeklilik</translation>
    </message>
    <message>
        <source>End of contract</source>
        <translation>Sözleşme bitimi</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Nakil</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Diğer</translation>
    </message>
</context>
<context>
    <name>FewerColumns</name>
    <message>
        <source>No set of columns does clearly better than chance, so there is none to recommend.</source>
        <translation>Hiçbir sütun kümesi şanstan açıkça iyi değil; önerilecek bir küme yok.</translation>
    </message>
    <message>
        <source>Keep every column: no smaller set is as good as all of them (AUC %1).</source>
        <translation>Tüm sütunları tutun: daha küçük hiçbir küme tümü kadar iyi değil (AUC %1).</translation>
    </message>
    <message>
        <source>You need only %1 of the %2 columns: AUC %3, against %4 with all of them.</source>
        <translation>%2 sütundan yalnızca %1 tanesi yeterli: AUC %3; tümüyle %4.</translation>
    </message>
    <message>
        <source>To save time, a sample of %1 training rows was used, so the scores may be a little lower than on Results.</source>
        <translation>Zaman kazanmak için %1 eğitim satırlık bir örneklem kullanıldı; skorlar Sonuçlar’dakinden biraz düşük olabilir.</translation>
    </message>
    <message>
        <source>To save time, a small boosted model guided the search. The scores are those of: %1.</source>
        <translation>Zaman kazanmak için aramayı küçük bir artırma modeli yönlendirdi. Skorlar şu modelindir: %1.</translation>
    </message>
    <message>
        <source>In each fold, the search was among the %1 columns most related to leaving.</source>
        <translation>Her katta arama, ayrılmayla en çok ilişkili %1 sütun arasında yapıldı.</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Korelasyon</translation>
    </message>
    <message>
        <source>Picks columns that go with leaving but not with each other. The quickest.</source>
        <translation>Ayrılmayla ilişkili, ama birbiriyle ilişkisiz sütunları seçer. En hızlısıdır.</translation>
    </message>
    <message>
        <source>Recursive elimination</source>
        <translation>Özyinelemeli eleme</translation>
    </message>
    <message>
        <source>Starts with every column and keeps dropping those that matter least.</source>
        <translation>Tüm sütunlarla başlar ve en önemsizleri ata ata ilerler.</translation>
    </message>
    <message>
        <source>Genetic search</source>
        <translation>Genetik arama</translation>
    </message>
    <message>
        <source>Mixes and varies good sets of columns over many rounds.</source>
        <translation>İyi sütun kümelerini birçok tur boyunca karıştırır ve değiştirir.</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Tüm sütunlar</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>The search for fewer columns found that it is not needed.</source>
        <translation>Daha az sütun araması, gerekli olmadığını buldu.</translation>
    </message>
    <message>
        <source>The columns were chosen on the training rows, so cross-validation figures now flatter. The test rows had no say and stay the same, so the test scores are fair. Choosing inside the folds, %1 had an AUC of %2.</source>
        <translation>Sütunlar eğitim satırlarıyla seçildiği için çapraz doğrulama skorları artık olduğundan iyi görünür. Test satırları seçimi etkilemedi ve aynı kalıyor; test skorları adildir. Seçim katların içinde yapıldığında %1 için AUC %2 idi.</translation>
    </message>
    <message>
        <source>The columns were chosen on an earlier file. As far as it held the same people, all these scores flatter, the test scores too.</source>
        <translation>Sütunlar daha önceki bir dosyayla seçildi. O dosyada aynı kişiler olduğu ölçüde, test skorları dahil bütün bu skorlar olduğundan iyi görünür.</translation>
    </message>
    <message>
        <source>The columns were chosen on the years before the back-test, so cross-validation figures now flatter, while the back-test stays fair. Choosing inside the folds, %1 had an AUC of %2.</source>
        <translation>Sütunlar geriye dönük sınamadan önceki yıllara bakılarak seçildi; bu yüzden çapraz doğrulama değerleri artık iyimser, geriye dönük sınama ise geçerli. Seçim her parçada ayrı yapıldığında %1 için AUC %2 idi.</translation>
    </message>
    <message>
        <source>The columns were chosen on data that the models are now tested on, so all these scores flatter, the test scores too.</source>
        <translation>Sütunlar, modellerin şimdi sınandığı verilere bakılarak seçildi; bu yüzden test puanları dahil bütün puanlar iyimser.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” could not be saved in “%2”: %3.</source>
        <translation>“%1”, “%2” içine kaydedilemedi: %3.</translation>
    </message>
    <message>
        <source>“%1” could not be saved, because the folder “%2” does not exist.</source>
        <translation>“%1” kaydedilemedi, çünkü “%2” klasörü yok.</translation>
    </message>
    <message>
        <source>“%1” could not be saved, because a folder in “%2” has that name.</source>
        <translation>“%1” kaydedilemedi, çünkü “%2” içinde aynı adlı bir klasör var.</translation>
    </message>
    <message>
        <source>“%1” could not be saved, because the folder “%2” is read-only.</source>
        <translation>“%1” kaydedilemedi, çünkü “%2” klasörü salt okunur.</translation>
    </message>
    <message>
        <source>“%1” could not be saved, because the file of that name in “%2” is read-only.</source>
        <translation>“%1” kaydedilemedi, çünkü “%2” içindeki aynı adlı dosya salt okunur.</translation>
    </message>
    <message>
        <source>“%1” could not be saved, because the disk that holds “%2” is full.</source>
        <translation>“%1” kaydedilemedi, çünkü “%2” klasörünün bulunduğu disk dolu.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .csv or .xlsx.</source>
        <translation>“%1” adı .csv ya da .xlsx ile bitmelidir.</translation>
    </message>
    <message>
        <source>The workbook could not be written. The disk that holds temporary files may be full (%1).</source>
        <translation>Çalışma kitabı yazılamadı. Geçici dosyaların bulunduğu disk dolu olabilir (%1).</translation>
    </message>
    <message>
        <source>A workbook holds at most %1 rows. Save this list as a CSV file instead.</source>
        <translation>Bir çalışma kitabı en çok %1 satır alır. Bu listeyi CSV dosyası olarak kaydedin.</translation>
    </message>
    <message>
        <source>“%1” in “%2” is not an ordinary file, so nothing can be saved there.</source>
        <translation>“%2” içindeki “%1” olağan bir dosya olmadığından oraya kaydedilemez.</translation>
    </message>
    <message>
        <source>“%1” in “%2” is a file of another format, and was not replaced. Choose another name.</source>
        <translation>“%2” içindeki “%1” başka biçimde bir dosya olduğundan üzerine yazılmadı. Başka bir ad seçin.</translation>
    </message>
    <message>
        <source>“%1” holds data other than an earlier risk list, and was not replaced. Choose another name.</source>
        <translation>“%1” önceki bir risk listesinden başka veriler içerdiğinden üzerine yazılmadı. Başka bir ad seçin.</translation>
    </message>
    <message>
        <source>This study is encrypted. Its password is needed to open it.</source>
        <translation>Bu çalışma şifrelenmiş. Açmak için parolası gerekir.</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>Parola yanlış.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>%1 The settings are those that tuning chose. These figures change neither the recommendation nor anyone’s risk.</source>
        <translation>%1 Ayarlar, ayarlamanın seçtikleridir. Bu sayılar ne öneriyi ne de kimsenin riskini değiştirir.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Yüzde 95 aralık</translation>
    </message>
    <message>
        <source>Where the true AUC probably lies.</source>
        <translation>Gerçek AUC’nin büyük olasılıkla bulunduğu yer.</translation>
    </message>
    <message>
        <source>With a person flagged from a risk of 50%.</source>
        <translation>Riski en az yüzde 50 olanlar işaretlendiğinde.</translation>
    </message>
    <message>
        <source>Which columns do we really need?</source>
        <translation>Hangi sütunlara gerçekten gerek var?</translation>
    </message>
    <message>
        <source>Best columns</source>
        <translation>En iyi sütunlar</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Sayı</translation>
    </message>
    <message>
        <source>As chosen on all the training rows that took part.</source>
        <translation>Katılan tüm eğitim satırlarıyla seçildiği haliyle.</translation>
    </message>
    <message>
        <source>Number of columns</source>
        <translation>Sütun sayısı</translation>
    </message>
    <message>
        <source>AUC on held-out people</source>
        <translation>Dışarıda tutulanlarda AUC</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Tüm sütunlar</translation>
    </message>
    <message>
        <source>Enough</source>
        <translation>Yeterli</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The columns were chosen anew inside each fold and judged on people who had no say. An AUC of 0.5 is guessing; the bars are 95% intervals.</source>
        <translation>Sütunlar her katın içinde yeniden seçildi ve seçimi etkilemeyen kişilerle değerlendirildi. 0,5 AUC rastgele tahmindir; çizgiler yüzde 95 güven aralıklarıdır.</translation>
    </message>
    <message>
        <source>Would more data help?</source>
        <translation>Daha çok veri işe yarar mı?</translation>
    </message>
    <message>
        <source>Employees learned from</source>
        <translation>Öğrenilen çalışan sayısı</translation>
    </message>
    <message>
        <source>AUC on them</source>
        <translation>Onlarda AUC</translation>
    </message>
    <message>
        <source>AUC on new people</source>
        <translation>Yeni kişilerde AUC</translation>
    </message>
    <message>
        <source>Far above the score on new people, it shows overfitting: the model has learned these people by heart.</source>
        <translation>Yeni kişilerdeki skorun çok üstündeyse aşırı öğrenmeyi gösterir: model bu kişileri ezberlemiştir.</translation>
    </message>
    <message>
        <source>New people</source>
        <translation>Yeni kişiler</translation>
    </message>
    <message>
        <source>People it learned from</source>
        <translation>Öğrendiği kişiler</translation>
    </message>
    <message>
        <source>%1: learning curve</source>
        <translation>%1: öğrenme eğrisi</translation>
    </message>
    <message>
        <source>If the score on new people is still climbing at the right, more data would help. The gap between the lines is overfitting.</source>
        <translation>Yeni kişilerdeki skor sağda hâlâ yükseliyorsa daha çok veri işe yarar. Çizgiler arasındaki fark aşırı öğrenmedir.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmentler</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Kişiler</translation>
    </message>
    <message>
        <source>What most sets it apart from the workforce as a whole.</source>
        <translation>Onu iş gücünün bütününden en çok ayıran özellikler.</translation>
    </message>
    <message>
        <source>Those who stayed and those who left.</source>
        <translation>Kalanlar ve ayrılanlar.</translation>
    </message>
    <message>
        <source>%1 (%2 of the variation)</source>
        <translation>%1 (değişkenlikteki payı %2)</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>Segment %1</translation>
    </message>
    <message>
        <source>Map of the workforce</source>
        <translation>İş gücü haritası</translation>
    </message>
    <message>
        <source>Each dot is a person, and people who are alike lie close together. The axes are the first two principal components, named after the columns that weigh most in them.</source>
        <translation>Her nokta bir kişidir; benzer kişiler birbirine yakındır. Eksenler ilk iki temel bileşendir ve adlarını içlerinde en ağır basan sütunlardan alır.</translation>
    </message>
    <message>
        <source>With the tenth at the highest risk flagged.</source>
        <translation>Riski en yüksek onda birlik kesim riskli sayıldığında.</translation>
    </message>
    <message>
        <source>Share who left</source>
        <translation>Ayrılanların payı</translation>
    </message>
    <message>
        <source>Over the whole period that the file covers. It is not a rate per year.</source>
        <translation>Dosyanın kapsadığı dönemin tamamı içindir. Yıllık bir oran değildir.</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>Rows with an exit before the hire: %1, such as %2. They take no part. If these people were hired again, clear the old exit date.</source>
        <translation>Çıkışı işe girişinden önce olan satır sayısı: %1 (örneğin %2). Bu satırlar kullanılmaz. Bu kişiler yeniden işe alındıysa eski çıkış tarihini silin.</translation>
    </message>
    <message>
        <source>Rows that overlap an earlier employment of the same person: %1, such as %2. Each pair counts as one unbroken employment.</source>
        <translation>Aynı kişinin önceki çalışma dönemiyle çakışan satır sayısı: %1 (örneğin %2). Çakışan dönemler kesintisiz tek bir dönem sayılır.</translation>
    </message>
    <message>
        <source>Leavers without an exit date: %1, such as %2. They take no part, so rates are slightly low until the dates are filled in.</source>
        <translation>Çıkış tarihi olmayan ayrılan sayısı: %1 (örneğin %2). Bu kişiler kullanılmaz; tarihler girilene kadar oranlar biraz düşük çıkar.</translation>
    </message>
    <message>
        <source>Rows without a hire date: %1, such as %2. The models do not learn from them; those still employed get a risk with a typical tenure.</source>
        <translation>İşe giriş tarihi olmayan satır sayısı: %1 (örneğin %2). Modeller bunlardan öğrenmez; hâlâ çalışanların riski tipik bir kıdemle hesaplanır.</translation>
    </message>
    <message>
        <source>Rows without a record date: %1, such as %2. They take no part.</source>
        <translation>Kayıt tarihi olmayan satır sayısı: %1 (örneğin %2). Bu satırlar kullanılmaz.</translation>
    </message>
    <message>
        <source>People who are missing from all later periods: %1, such as %2. They count as having left, for an unknown reason.</source>
        <translation>Sonraki hiçbir dönemde görünmeyen kişi sayısı: %1 (örneğin %2). Bilinmeyen bir nedenle ayrılmış sayılırlar.</translation>
    </message>
    <message>
        <source>Too many rows have an exit before the hire: %1, such as %2. Check that the two columns are not swapped, and how their dates were read.</source>
        <translation>Çıkışı işe girişinden önce olan çok fazla satır var: %1 (örneğin %2). İki sütunun yer değiştirip değiştirmediğini ve tarihlerin nasıl okunduğunu kontrol edin.</translation>
    </message>
    <message>
        <source>Too many leavers have no exit date: %1, such as %2. Fill in the dates.</source>
        <translation>Çıkış tarihi olmayan çok fazla ayrılan var: %1 (örneğin %2). Tarihleri tamamlayın.</translation>
    </message>
    <message>
        <source>The models use averages and changes over time, but this file has one row for each person, so its risks are less sure. Include the earlier periods.</source>
        <translation>Modeller zaman içindeki ortalamaları ve değişimleri kullanıyor; bu dosyada ise kişi başına tek satır var, bu yüzden riskler daha belirsiz. Önceki dönemleri de ekleyin.</translation>
    </message>
    <message>
        <source>%1 Classification, which describes the past, is still possible.</source>
        <translation>%1 Geçmişi açıklayan sınıflandırma yine de yapılabilir.</translation>
    </message>
    <message>
        <source>Use classification</source>
        <translation>Sınıflandırmayı kullan</translation>
    </message>
    <message>
        <source>The %1 months of data, with %2 exits to learn from, are too little for a test on a later period. The models are tested on other people in the same period instead, which may flatter them.</source>
        <translation>%1 aylık veri ve öğrenilecek %2 çıkış, sonraki bir dönemde sınama için yetersiz. Modeller bunun yerine aynı dönemdeki başka kişilerle sınanır; sonuçlar olduğundan iyi görünebilir.</translation>
    </message>
    <message>
        <source>The forecast looks %1 months ahead, because exits are recorded for only %2 months and a longer one could not be tested.</source>
        <translation>Öngörü %1 ay ileriye bakıyor; çünkü çıkışlar yalnızca %2 aydır kayıtlı ve daha uzun bir süre sınanamıyor.</translation>
    </message>
    <message>
        <source>The data cover %1 months, from %2, which is too little or too coarse for a forecast of %3 months.</source>
        <translation>Veri %2 tarihinden itibaren %1 ayı kapsıyor; bu, %3 aylık bir öngörü için çok kısa ya da çok seyrek.</translation>
    </message>
    <message>
        <source>Too few exits to learn from: %1 since %2, where a forecast needs at least %3 by people who were employed at the start of a horizon.</source>
        <translation>Öğrenmek için çok az çıkış var: %2 tarihinden beri %1. Öngörü için, dönem başında çalışıyor olan en az %3 kişinin ayrılmış olması gerekir.</translation>
    </message>
    <message>
        <source>%1 A horizon of %2 months is possible.</source>
        <translation>%1 %2 aylık bir öngörü yapılabilir.</translation>
    </message>
    <message>
        <source>Look %1 months ahead</source>
        <translation>%1 ay ileriye bak</translation>
    </message>
    <message>
        <source>%1 Counting all %2 exits would be enough.</source>
        <translation>%1 Tüm çıkışlar (%2) sayılırsa yeterli olur.</translation>
    </message>
    <message>
        <source>Count every exit</source>
        <translation>Tüm çıkışları say</translation>
    </message>
    <message>
        <source>The data end on %1, so they do not say who left between then and %2. Use %1 as the “as of” date.</source>
        <translation>Veri %1 tarihinde bitiyor; o günle %2 arasında kimlerin ayrıldığını göstermiyor. Veri tarihi olarak %1 tarihini kullanın.</translation>
    </message>
    <message>
        <source>Nobody in the file is employed on %1. A forecast needs the current staff as well as the leavers.</source>
        <translation>Dosyada %1 tarihinde çalışan kimse yok. Öngörü için ayrılanların yanında mevcut çalışanlar da gerekir.</translation>
    </message>
    <message>
        <source>Exits with a blank or unrecognised reason, which do not count as resignations: %1.</source>
        <translation>Nedeni boş ya da tanınmayan, bu yüzden istifa sayılmayan çıkış sayısı: %1.</translation>
    </message>
    <message>
        <source>A forecast fills in missing numbers with the mean instead of dropping rows, as dropping them would distort the rates.</source>
        <translation>Öngörüde eksik sayılar, satırları atmak yerine ortalamayla doldurulur; satır atmak oranları bozardı.</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>İstifa etti</translation>
    </message>
    <message>
        <source>Did not resign</source>
        <translation>İstifa etmedi</translation>
    </message>
    <message>
        <source>%1 against peers</source>
        <translation>%1 (emsallere oranı)</translation>
    </message>
    <message>
        <source>%1: yearly rise above the usual one (%)</source>
        <translation>%1: genel zammın üzerindeki yıllık artış (%)</translation>
    </message>
    <message>
        <source>%1: change in a year</source>
        <translation>%1: bir yıldaki değişim</translation>
    </message>
    <message>
        <source>%1: 3-month average</source>
        <translation>%1: 3 aylık ortalama</translation>
    </message>
    <message>
        <source>%1: 12-month average</source>
        <translation>%1: 12 aylık ortalama</translation>
    </message>
    <message>
        <source>Left out of the forecast, as the file holds only the latest value and not what it was at earlier dates: %1.</source>
        <translation>Dosyada geçmiş değerleri değil yalnızca son değeri bulunduğu için öngörüde kullanılmayanlar: %1.</translation>
    </message>
    <message>
        <source>You chose to use what was not known at earlier dates (%1), so every score is optimistic.</source>
        <translation>Geçmiş tarihlerde bilinmeyen bilgileri (%1) kullanmayı seçtiniz; bu yüzden tüm sonuçlar iyimserdir.</translation>
    </message>
    <message>
        <source>a pay and grade history, with a dated row for each change</source>
        <translation>her değişikliğin tarihiyle yer aldığı bir ücret ve kademe geçmişi</translation>
    </message>
    <message>
        <source>the results of every survey, with their dates</source>
        <translation>tüm anket sonuçlarını tarihleriyle birlikte içeren bir dosya</translation>
    </message>
    <message>
        <source>a review history, with a dated row for each review</source>
        <translation>her değerlendirmenin tarihiyle yer aldığı bir performans geçmişi</translation>
    </message>
    <message>
        <source>a file with a row for each person and month</source>
        <translation>her kişi ve ay için bir satır içeren bir dosya</translation>
    </message>
    <message>
        <source>monthly staff lists</source>
        <translation>aylık personel listeleri</translation>
    </message>
    <message>
        <source>%1 To use it, add %2.</source>
        <translation>%1 Kullanmak için %2 ekleyin.</translation>
    </message>
    <message>
        <source>It seldom changes during employment.</source>
        <translation>Çalışma süresince nadiren değişir.</translation>
    </message>
    <message>
        <source>It changes over time, and the file holds only its latest value: for a leaver, that of their last day.</source>
        <translation>Zamanla değişir; dosyada ise yalnızca son değeri, ayrılanlar için son günlerindeki değeri var.</translation>
    </message>
    <message>
        <source>An amount or a level may change over time, and the file holds only its latest value. If it never changes, mark it as fixed.</source>
        <translation>Bir miktar ya da düzey zamanla değişebilir; dosyada ise yalnızca son değeri var. Hiç değişmiyorsa sabit olarak belirtin.</translation>
    </message>
    <message>
        <source>It is the same in all of a person’s rows.</source>
        <translation>Bir kişinin tüm satırlarında aynı.</translation>
    </message>
    <message>
        <source>Nothing suggests that it changes with time.</source>
        <translation>Zamanla değiştiğini gösteren bir belirti yok.</translation>
    </message>
    <message>
        <source>It is worked out again for each past date.</source>
        <translation>Geçmişteki her tarih için yeniden hesaplanır.</translation>
    </message>
    <message>
        <source>It is known only once a person has left.</source>
        <translation>Ancak kişi ayrıldıktan sonra bilinir.</translation>
    </message>
    <message>
        <source>The file has its history, so each past date gets the value known then.</source>
        <translation>Dosyada geçmişi var; her tarih için o gün bilinen değer kullanılır.</translation>
    </message>
    <message>
        <source>Leaving changes it.</source>
        <translation>Kişi ayrılınca değişiyor.</translation>
    </message>
    <message>
        <source>Among leavers it shows when they left, so the models would learn which rows are old.</source>
        <translation>Ayrılanların ne zaman ayrıldığını belli ediyor; modeller hangi satırların eski olduğunu öğrenirdi.</translation>
    </message>
    <message>
        <source>It may lie after the dates that the models learn from.</source>
        <translation>Modellerin öğrendiği tarihlerden sonraya ait olabilir.</translation>
    </message>
    <message>
        <source>“%1” gives this exactly, for any date.</source>
        <translation>“%1” bunu her tarih için tam olarak veriyor.</translation>
    </message>
    <message>
        <source>A forecast needs to know when people were employed: a hire date and an exit date, or a row for each person in each period.</source>
        <translation>Öngörü için kişilerin ne zaman çalıştığı bilinmelidir: işe giriş ve çıkış tarihleri ya da her dönemde kişi başına bir satır gerekir.</translation>
    </message>
    <message>
        <source>%1: months since the last</source>
        <translation>%1: sonuncudan beri geçen ay</translation>
    </message>
    <message>
        <source>%1: headcount</source>
        <translation>%1: çalışan sayısı</translation>
    </message>
    <message>
        <source>%1: last year’s exits against the company’s</source>
        <translation>%1: son bir yıldaki çıkışların şirket geneline oranı</translation>
    </message>
    <message>
        <source>Its table has no dates, so it may hold only the latest value. If it never changes, mark it as fixed.</source>
        <translation>Tablosunda tarih yok; yalnızca son değeri içeriyor olabilir. Hiç değişmiyorsa sabit olarak belirtin.</translation>
    </message>
    <message>
        <source>It is looked up by “%1”, of which the file holds only the latest value.</source>
        <translation>Dosyada yalnızca son değeri bulunan “%1” sütununa göre eşleştiriliyor.</translation>
    </message>
    <message>
        <source>This file holds only part of the staff, so “%1” is compared with what peers were paid on %2.</source>
        <translation>Bu dosya personelin yalnızca bir bölümünü içerdiği için “%1”, emsallerin %2 tarihindeki ücretiyle karşılaştırılır.</translation>
    </message>
    <message>
        <source>This file holds only part of the staff, so “%1” is compared with what peers were paid on %2, plus the %3 by which it has typically risen in this file.</source>
        <translation>Bu dosya personelin yalnızca bir bölümünü içerdiği için “%1”, emsallerin %2 tarihindeki ücretine bu dosyadaki tipik artış (%3) eklenerek karşılaştırılır.</translation>
    </message>
    <message>
        <source>This file cannot show “%1”, so it is taken as it was on %2.</source>
        <translation>“%1” bu dosyadan hesaplanamadığı için %2 tarihindeki değeri kullanıldı.</translation>
    </message>
    <message>
        <source>Months since hire or promotion (%1)</source>
        <translation>İşe giriş ya da terfiden beri geçen ay (%1)</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The name “%1” is used again, so that column is called “%2”.</source>
        <translation>“%1” adı yinelendiği için o sütuna “%2” adı verildi.</translation>
    </message>
    <message>
        <source>A column has no name, so it is called “%1”.</source>
        <translation>Adı olmayan bir sütuna “%1” adı verildi.</translation>
    </message>
    <message>
        <source>In “%1”, cells that cannot be read as dates count as blank: %2 in all, starting with “%3” on line %4.</source>
        <translation>“%1” sütununda tarih olarak okunamayan hücreler boş sayılır: toplam %2; ilki %4. satırdaki “%3”.</translation>
    </message>
    <message>
        <source>In “%1”, cells that cannot be read as numbers count as blank: %2 in all, starting with “%3” on line %4.</source>
        <translation>“%1” sütununda sayı olarak okunamayan hücreler boş sayılır: toplam %2; ilki %4. satırdaki “%3”.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” was read as %3. It could also mean %4.</source>
        <translation>“%1” sütununda “%2”, %3 olarak okundu. %4 anlamına da gelebilir.</translation>
    </message>
    <message>
        <source>“%1” holds amounts in several currencies, which were not converted.</source>
        <translation>“%1” birden çok para biriminde tutar içeriyor; bunlar birbirine çevrilmedi.</translation>
    </message>
    <message>
        <source>In “%1”, stand-in dates such as 1900 or 9999 count as blank: %2 in all.</source>
        <translation>“%1” sütununda 1900 ya da 9999 gibi yer tutucu tarihler boş sayılır: toplam %2.</translation>
    </message>
    <message>
        <source>The table has no column called “%1”.</source>
        <translation>Tabloda “%1” adlı bir sütun yok.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Choose another, such as UTF-8 or windows-1254.</source>
        <translation>“%1” karakter kodlaması tanınmıyor. UTF-8 ya da windows-1254 gibi başka bir kodlama seçin.</translation>
    </message>
    <message>
        <source>This file is a PDF document, not a table. Export the data as an Excel workbook or a CSV file.</source>
        <translation>Bu dosya tablo değil, bir PDF belgesi. Verileri Excel çalışma kitabı ya da CSV dosyası olarak dışa aktarın.</translation>
    </message>
    <message>
        <source>This file is an image, not a table. Export the data as an Excel workbook or a CSV file.</source>
        <translation>Bu dosya tablo değil, bir resim. Verileri Excel çalışma kitabı ya da CSV dosyası olarak dışa aktarın.</translation>
    </message>
    <message>
        <source>This file is not a table: it holds binary data. If it is text, choose its encoding, such as UTF-16LE.</source>
        <translation>Bu dosya tablo değil; ikili veri içeriyor. Metinse UTF-16LE gibi karakter kodlamasını seçin.</translation>
    </message>
    <message>
        <source>This file is a web page, XML or JSON, not a table. Open it in Excel and save it as a workbook (.xlsx) or a CSV file.</source>
        <translation>Bu dosya tablo değil; bir web sayfası, XML ya da JSON. Excel’de açıp çalışma kitabı (.xlsx) ya da CSV dosyası olarak kaydedin.</translation>
    </message>
    <message>
        <source>The file “%1” does not exist.</source>
        <translation>“%1” dosyası yok.</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>“%1” dosya değil, bir klasör.</translation>
    </message>
    <message>
        <source>The file “%1” is larger than 1 GB, which is the limit.</source>
        <translation>“%1” dosyası, sınır olan 1 GB’tan büyük.</translation>
    </message>
    <message>
        <source>The file “%1” cannot be read: %2.</source>
        <translation>“%1” dosyası okunamıyor: %2.</translation>
    </message>
    <message>
        <source>Line %1 cannot be the header: it is empty, or not among the first %2 rows.</source>
        <translation>%1. satır başlık olamaz: boş ya da ilk %2 satır arasında değil.</translation>
    </message>
    <message>
        <source>The table has more than %1 columns, which is the limit.</source>
        <translation>Tabloda, sınır olan %1 sütundan fazlası var.</translation>
    </message>
    <message>
        <source>Rows above the table were skipped: %1 in all, from line %2.</source>
        <translation>Tablonun üstündeki satırlar atlandı: toplam %1; ilki %2. satır.</translation>
    </message>
    <message>
        <source>Rows of notes were skipped: %1 in all, from line %2.</source>
        <translation>Not satırları atlandı: toplam %1; ilki %2. satır.</translation>
    </message>
    <message>
        <source>Rows of totals were skipped: %1 in all, from line %2.</source>
        <translation>Toplam satırları atlandı: %1 adet; ilki %2. satır.</translation>
    </message>
    <message>
        <source>Repeats of the header were skipped: %1 in all, from line %2.</source>
        <translation>Yinelenen başlık satırları atlandı: toplam %1; ilki %2. satır.</translation>
    </message>
    <message>
        <source>Rows with too many cells were skipped: %1 in all, from line %2.</source>
        <translation>Fazla hücreli satırlar atlandı: toplam %1; ilki %2. satır.</translation>
    </message>
    <message>
        <source>Rows with an unclosed quotation mark were skipped: %1 in all, from line %2.</source>
        <translation>Kapanmamış tırnak içeren satırlar atlandı: toplam %1; ilki %2. satır.</translation>
    </message>
    <message>
        <source>The table has more than %1 rows, which is the limit.</source>
        <translation>Tabloda, sınır olan %1 satırdan fazlası var.</translation>
    </message>
    <message>
        <source>The table has more than %1 cells, which is the limit.</source>
        <translation>Tabloda, sınır olan %1 hücreden fazlası var.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the table has columns: “%2”. A cell that holds the separator must be in quotation marks.</source>
        <translation>%1. satırda tablonun sütun sayısından çok hücre var: “%2”. Ayırıcıyı içeren bir hücre tırnak içinde olmalıdır.</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is never closed: “%2”.</source>
        <translation>%1. satırda açılan tırnak hiç kapanmıyor: “%2”.</translation>
    </message>
    <message>
        <source>%1 In all, %2 rows are broken.</source>
        <translation>%1 Toplam %2 satır bozuk.</translation>
    </message>
    <message>
        <source>The file has no row of column names, so the columns are numbered.</source>
        <translation>Dosyada sütun adları satırı olmadığından sütunlar numaralandırıldı.</translation>
    </message>
    <message>
        <source>Empty rows were skipped: %1 in all, from line %2.</source>
        <translation>Boş satırlar atlandı: toplam %1; ilki %2. satır.</translation>
    </message>
    <message>
        <source>Rows with too few cells were filled with blanks at the end: %1 in all, from line %2. Check that their cells are in the right columns.</source>
        <translation>Eksik hücreli satırların sonu boş hücrelerle tamamlandı: toplam %1; ilki %2. satır. Hücrelerinin doğru sütunlarda olduğunu denetleyin.</translation>
    </message>
    <message>
        <source>Cells to the right of the table were skipped. Rows that have them: %1, from line %2.</source>
        <translation>Tablonun sağındaki hücreler atlandı. Böyle hücresi olan satırlar: %1; ilki %2. satır.</translation>
    </message>
    <message>
        <source>Empty columns without a name were skipped: %1 in all.</source>
        <translation>Adsız boş sütunlar atlandı: toplam %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Dosya boş.</translation>
    </message>
    <message>
        <source>The sheet “%1” is empty.</source>
        <translation>“%1” sayfası boş.</translation>
    </message>
    <message>
        <source>The file has column names but no rows under them.</source>
        <translation>Dosyada sütun adları var, ancak altlarında satır yok.</translation>
    </message>
    <message>
        <source>Some letters could not be read as %1 and show as �. Choose the file&apos;s encoding if they matter.</source>
        <translation>Bazı harfler %1 olarak okunamadı ve � biçiminde görünüyor. Önemliyse dosyanın karakter kodlamasını seçin.</translation>
    </message>
    <message>
        <source>The file&apos;s letters were read as %1. If any look wrong, choose another encoding.</source>
        <translation>Dosyanın harfleri %1 olarak okundu. Yanlış görünen varsa başka bir kodlama seçin.</translation>
    </message>
    <message>
        <source>The first line only names the separator, and was skipped.</source>
        <translation>İlk satır yalnızca ayırıcıyı belirttiği için atlandı.</translation>
    </message>
    <message>
        <source>The workbook has no sheet called “%1”. Its sheets are: %2.</source>
        <translation>Çalışma kitabında “%1” adlı bir sayfa yok. Sayfaları: %2.</translation>
    </message>
    <message>
        <source>This file is not a workbook, or it is damaged. If Excel can open it, save it again as a workbook (.xlsx) or a CSV file.</source>
        <translation>Bu dosya çalışma kitabı değil ya da bozuk. Excel açabiliyorsa yeniden çalışma kitabı (.xlsx) ya da CSV dosyası olarak kaydedin.</translation>
    </message>
    <message>
        <source>The workbook has no sheet with cells.</source>
        <translation>Çalışma kitabında hücre içeren bir sayfa yok.</translation>
    </message>
    <message>
        <source>Of the workbook&apos;s %1 sheets, “%2” looks most like the main table, and only that one was read.</source>
        <translation>Çalışma kitabının %1 sayfasından ana tabloya en çok benzeyeni “%2”; yalnızca o okundu.</translation>
    </message>
    <message>
        <source>The workbook is locked with a password. Open it in Excel, remove the password and save it again.</source>
        <translation>Çalışma kitabı parolayla kilitli. Excel’de açın, parolayı kaldırın ve yeniden kaydedin.</translation>
    </message>
    <message>
        <source>This file is a zip archive or a document of another kind, not an .xlsx workbook. Save the table as an Excel workbook (.xlsx) or a CSV file.</source>
        <translation>Bu dosya .xlsx çalışma kitabı değil; bir zip arşivi ya da başka türde bir belge. Tabloyu Excel çalışma kitabı (.xlsx) ya da CSV dosyası olarak kaydedin.</translation>
    </message>
    <message>
        <source>This file is in the format of Excel 4 or older. Open it in Excel and save it as a workbook (.xlsx) or a CSV file.</source>
        <translation>Bu dosya Excel 4 ya da daha eski bir sürümün biçiminde. Excel’de açıp çalışma kitabı (.xlsx) ya da CSV dosyası olarak kaydedin.</translation>
    </message>
    <message>
        <source>Line %1 holds more than 1 MB of text, which is the limit.</source>
        <translation>%1. satırdaki metin, sınır olan 1 MB’ı aşıyor.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than 200 times its size, or to more than 4 GB, which is the limit. Save the table as a CSV file.</source>
        <translation>Çalışma kitabı açıldığında, sınır olan kendi boyutunun 200 katını ya da 4 GB’ı aşıyor. Tabloyu CSV dosyası olarak kaydedin.</translation>
    </message>
    <message>
        <source>The workbook is write-protected, so Excel has encrypted it. Open it in Excel and save the table as a CSV file.</source>
        <translation>Çalışma kitabı yazmaya karşı korumalı olduğu için Excel tarafından şifrelenmiş. Excel’de açıp tabloyu CSV dosyası olarak kaydedin.</translation>
    </message>
    <message>
        <source>The workbook is encrypted, because it has a password or is protected against changes. Open it in Excel and save the table as a CSV file.</source>
        <translation>Çalışma kitabı, parolalı ya da değişikliğe karşı korumalı olduğu için şifrelenmiş. Excel’de açıp tabloyu CSV dosyası olarak kaydedin.</translation>
    </message>
    <message>
        <source>The table has more than %1 cells, which is the limit when fewer than one in %2 are filled. Delete the columns that it does not need.</source>
        <translation>Tabloda %1 hücreden fazlası var; her %2 hücreden birinin bile dolu olmadığı tablolarda sınır budur. Gereksiz sütunları silin.</translation>
    </message>
    <message>
        <source>In “%1”, formulas that were never calculated count as blank: %2 in all. Open the workbook in Excel and save it to fill them in.</source>
        <translation>“%1” sütununda hiç hesaplanmamış formüller boş sayılır: toplam %2. Doldurmak için çalışma kitabını Excel’de açıp kaydedin.</translation>
    </message>
    <message>
        <source>In “%1”, lengths of time were read as years.</source>
        <translation>“%1” sütunundaki süreler yıl olarak okundu.</translation>
    </message>
    <message>
        <source>In “%1”, lengths of time were read as months.</source>
        <translation>“%1” sütunundaki süreler ay olarak okundu.</translation>
    </message>
    <message>
        <source>In “%1”, lengths of time were read as weeks.</source>
        <translation>“%1” sütunundaki süreler hafta olarak okundu.</translation>
    </message>
    <message>
        <source>In “%1”, lengths of time were read as days.</source>
        <translation>“%1” sütunundaki süreler gün olarak okundu.</translation>
    </message>
    <message>
        <source>In “%1”, Excel had swapped the day and the month of some dates. They were swapped back: %2 in all.</source>
        <translation>“%1” sütununda Excel bazı tarihlerde gün ile ayın yerini değiştirmiş. Bu tarihler düzeltildi: toplam %2.</translation>
    </message>
    <message>
        <source>In “%1”, the stand-in or extreme values that you chose to leave out count as blank: %2 in all.</source>
        <translation>“%1” sütununda, hariç tutmayı seçtiğiniz yer tutucu ya da aşırı değerler boş sayılır: toplam %2.</translation>
    </message>
    <message>
        <source>“%1” has values so far from all the others that they look like mistakes: %2 in all, from line %3. They are used as they are.</source>
        <translation>“%1” sütununda, diğerlerinden çok uzak olduğu için hatalı görünen değerler var: toplam %2, ilki %3. satırda. Bunlar olduğu gibi kullanılıyor.</translation>
    </message>
    <message>
        <source>In “%1”, %2 looks like a code for “no answer”, but is used as a number. Cells that hold it: %3, from line %4.</source>
        <translation>“%1” sütununda %2, “yanıt yok” kodu gibi görünüyor, ancak sayı olarak kullanılıyor. Bu değeri içeren hücre sayısı: %3, ilki %4. satırda.</translation>
    </message>
</context>
<context>
    <name>ImportLabels</name>
    <message>
        <source>Date, day first</source>
        <translation>Tarih, önce gün</translation>
    </message>
    <message>
        <source>Date, month first</source>
        <translation>Tarih, önce ay</translation>
    </message>
    <message>
        <source>Date, year first</source>
        <translation>Tarih, önce yıl</translation>
    </message>
    <message>
        <source>Number with a decimal point</source>
        <translation>Ondalık noktalı sayı</translation>
    </message>
    <message>
        <source>Number with a decimal comma</source>
        <translation>Ondalık virgüllü sayı</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Boş</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Sayı</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategori</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Metin</translation>
    </message>
    <message>
        <source>Above the table</source>
        <translation>Tablonun üstünde</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Not</translation>
    </message>
    <message>
        <source>A total</source>
        <translation>Toplam</translation>
    </message>
    <message>
        <source>The header again</source>
        <translation>Yinelenen başlık</translation>
    </message>
    <message>
        <source>Too many cells</source>
        <translation>Fazla hücre</translation>
    </message>
    <message>
        <source>An unclosed quotation mark</source>
        <translation>Kapanmamış tırnak</translation>
    </message>
    <message>
        <source>Rows: %L1 · Columns: %L2</source>
        <translation>Satır: %L1 · Sütun: %L2</translation>
    </message>
</context>
<context>
    <name>Learners</name>
    <message>
        <source>Logistic regression</source>
        <translation>Lojistik regresyon</translation>
    </message>
    <message>
        <source>How weights are held back: l2 shrinks them all, l1 drops the weak ones, and elasticnet mixes the two.</source>
        <translation>Ağırlıkların nasıl dizginleneceği: l2 hepsini küçültür, l1 zayıf olanları atar, elasticnet ikisini karıştırır.</translation>
    </message>
    <message>
        <source>How closely it may follow the training rows. A smaller value gives a more cautious model.</source>
        <translation>Eğitim satırlarını ne kadar yakından izleyebileceği. Küçük değer daha temkinli bir model verir.</translation>
    </message>
    <message>
        <source>With the elasticnet penalty, the share of it that is l1.</source>
        <translation>Elasticnet cezasında l1’in payı.</translation>
    </message>
    <message>
        <source>How many units each layer has. More can learn finer patterns, and more noise.</source>
        <translation>Her katmandaki birim sayısı. Daha çok birim daha ince örüntüleri, ama daha çok gürültüyü de öğrenir.</translation>
    </message>
    <message>
        <source>How a unit responds to its input: with a bend (relu) or an S-curve.</source>
        <translation>Bir birimin girdisine nasıl tepki verdiği: bir kırılmayla (relu) ya da S eğrisiyle.</translation>
    </message>
    <message>
        <source>How it learns: lbfgs from all rows at once, adam and sgd from small batches.</source>
        <translation>Nasıl öğrendiği: lbfgs tüm satırlardan birden, adam ve sgd küçük yığınlardan.</translation>
    </message>
    <message>
        <source>How strongly weights are held back. A larger value gives a more cautious model.</source>
        <translation>Ağırlıkların ne kadar dizginlendiği. Büyük değer daha temkinli bir model verir.</translation>
    </message>
    <message>
        <source>How many rows adam and sgd see for each step; auto is 200.</source>
        <translation>Adam ve sgd’nin her adımda gördüğü satır sayısı; auto 200’dür.</translation>
    </message>
    <message>
        <source>How large a step adam and sgd take.</source>
        <translation>Adam ve sgd’nin attığı adımın büyüklüğü.</translation>
    </message>
    <message>
        <source>How much of its last step sgd carries into the next.</source>
        <translation>Sgd’nin son adımının ne kadarını sonrakine taşıdığı.</translation>
    </message>
    <message>
        <source>Whether adam and sgd set some training rows aside and stop once their accuracy on those no longer improves.</source>
        <translation>Adam ve sgd’nin bazı eğitim satırlarını ayırıp bunlardaki doğruluk artmayınca durup durmayacağı.</translation>
    </message>
    <message>
        <source>The share of the training rows that early stopping sets aside.</source>
        <translation>Erken durdurma için ayrılan eğitim satırlarının payı.</translation>
    </message>
    <message>
        <source>How many rounds without improvement adam and sgd put up with.</source>
        <translation>Adam ve sgd’nin iyileşme olmadan kaç tur bekleyeceği.</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>Yapay sinir ağı</translation>
    </message>
    <message>
        <source>Passes the facts through layers of simple units, which learn how they combine.</source>
        <translation>Bilgileri, nasıl birleştiklerini öğrenen basit birim katmanlarından geçirir.</translation>
    </message>
    <message>
        <source>Training ran out of control, so the best network before that was kept. Try a smaller learning_rate_init.</source>
        <translation>Eğitim denetimden çıktığı için ondan önceki en iyi ağ tutuldu. Daha küçük bir learning_rate_init deneyin.</translation>
    </message>
    <message>
        <source>A network this size would have %1 weights, and the limit is %2. Choose smaller layers or fewer columns.</source>
        <translation>Bu boyutta bir ağın %1 ağırlığı olur; sınır ise %2. Daha küçük katmanlar ya da daha az sütun seçin.</translation>
    </message>
    <message>
        <source>The columns overlap too much for an exact answer, so this model is approximate. Try a larger shrinkage.</source>
        <translation>Sütunlar kesin bir yanıt için fazla örtüşüyor; bu model yaklaşıktır. Daha büyük bir shrinkage deneyin.</translation>
    </message>
    <message>
        <source>Linear discriminant analysis</source>
        <translation>Doğrusal diskriminant analizi</translation>
    </message>
    <message>
        <source>How far links between columns are played down, which helps when rows are few. With auto it is worked out from the data.</source>
        <translation>Sütunlar arasındaki bağların ne kadar bastırılacağı; satır azken işe yarar. auto ile veriden hesaplanır.</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Naif Bayes</translation>
    </message>
    <message>
        <source>How much is added to the spread of every column. A larger value stops one rare value from deciding alone.</source>
        <translation>Her sütunun yayılımına ne kadar ekleneceği. Büyük değer, seyrek bir değerin tek başına karar vermesini önler.</translation>
    </message>
    <message>
        <source>Weighs each fact on its own, by how typical it is of each of the two outcomes.</source>
        <translation>Her bilgiyi, iki sonucun her birinde ne kadar sık görüldüğüne göre ayrı ayrı tartar.</translation>
    </message>
    <message>
        <source>Asks whether a row is nearer to the average row of one outcome or of the other.</source>
        <translation>Bir satırın, iki sonuçtan hangisinin ortalama satırına daha yakın olduğuna bakar.</translation>
    </message>
    <message>
        <source>Adds up points for each fact in a row; simple and easy to explain.</source>
        <translation>Satırdaki her bilgiye puan verip toplar; basittir, açıklaması kolaydır.</translation>
    </message>
    <message>
        <source>Additive model</source>
        <translation>Toplamsal model</translation>
    </message>
    <message>
        <source>Adds up a smooth curve for each number and an effect for each category, and trusts each only as far as the data support it.</source>
        <translation>Her sayı için düzgün bir eğriyi, her kategori için bir etkiyi toplar; her birine yalnızca verinin desteklediği kadar güvenir.</translation>
    </message>
    <message>
        <source>Multiplies the smoothing that the data suggest. A larger value gives flatter curves and smaller effects.</source>
        <translation>Verinin önerdiği düzleştirmeyi bu sayıyla çarpar. Büyük değer daha düz eğriler ve daha küçük etkiler verir.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Staff files, a folder of them, or a study to open.</source>
        <translation>Açılacak personel dosyaları, bunların klasörü ya da bir çalışma.</translation>
    </message>
</context>
<context>
    <name>Metric</name>
    <message>
        <source>Accuracy</source>
        <translation>Doğruluk</translation>
    </message>
    <message>
        <source>The share of the people in the test who were rightly called leavers or stayers. Compare it with guessing that everyone stays.</source>
        <translation>Testteki kişilerden, ayrılacağı ya da kalacağı doğru bilinenlerin payı. Herkesin kalacağı tahminiyle karşılaştırın.</translation>
    </message>
    <message>
        <source>Cross-validation score</source>
        <translation>Çapraz doğrulama skoru</translation>
    </message>
    <message>
        <source>Accuracy within the training part, each time on people whom the model had not seen, averaged over the folds.</source>
        <translation>Eğitim kısmında, her seferinde modelin görmediği kişilerle ölçülen doğruluğun katlar üzerinden ortalaması.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Kesinlik</translation>
    </message>
    <message>
        <source>Of the people whom the model flags, the share who left.</source>
        <translation>Modelin işaretlediği kişilerden ayrılanların payı.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Duyarlılık</translation>
    </message>
    <message>
        <source>Of the people who left, the share whom the model flags.</source>
        <translation>Ayrılan kişilerden modelin işaretlediklerinin payı.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Precision and recall in one number. It is high only when both are.</source>
        <translation>Kesinlik ve duyarlılığı tek sayıda birleştirir. Ancak ikisi de yüksekse yüksektir.</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>The area under the ROC curve: how often someone who left gets a higher risk than someone who stayed. A coin toss gets 0.5, and 1 is perfect.</source>
        <translation>AİK (ROC) eğrisinde eğri altında kalan alan: ayrılan birinin, kalan birinden ne sıklıkla daha yüksek risk aldığı. Yazı tura 0,5 alır; 1 kusursuzdur.</translation>
    </message>
    <message>
        <source>Cross-validation AUC</source>
        <translation>Çapraz doğrulama AUC’si</translation>
    </message>
    <message>
        <source>AUC within the training part, averaged over the folds. Unless you choose otherwise, this picks the recommended model.</source>
        <translation>Eğitim kısmında eğri altında kalan alanın katlar üzerinden ortalaması. Başka bir seçim yapmazsanız önerilen modeli bu belirler.</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Dengeli doğruluk</translation>
    </message>
    <message>
        <source>Accuracy as if there were as many leavers as stayers.</source>
        <translation>Ayrılanlarla kalanlar eşit sayıdaymış gibi hesaplanan doğruluk.</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Özgüllük</translation>
    </message>
    <message>
        <source>Of the people who stayed, the share whom the model does not flag.</source>
        <translation>Kalan kişilerden modelin işaretlemediklerinin payı.</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>Ortalama kesinlik</translation>
    </message>
    <message>
        <source>Precision averaged over all cut-offs. Guessing gets the share of leavers.</source>
        <translation>Tüm eşikler üzerinden ortalama kesinlik. Rastgele tahmin, ayrılanların payını alır.</translation>
    </message>
    <message>
        <source>Brier score</source>
        <translation>Brier skoru</translation>
    </message>
    <message>
        <source>How far the risks are from what happened, squared and averaged. Lower is better.</source>
        <translation>Risklerin gerçekte olandan uzaklığının karelerinin ortalaması. Düşük olması iyidir.</translation>
    </message>
    <message>
        <source>Lift in the top tenth</source>
        <translation>İlk onda birde kaldıraç</translation>
    </message>
    <message>
        <source>How many times more leavers there are among the tenth at highest risk than in a tenth picked at random.</source>
        <translation>En riskli onda birlik dilimde, rastgele seçilen bir onda bire göre kaç kat çok ayrılan olduğu.</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>Eğitim süresi</translation>
    </message>
    <message>
        <source>How long it took to tune and train the model on this computer.</source>
        <translation>Modeli bu bilgisayarda ayarlamanın ve eğitmenin ne kadar sürdüğü.</translation>
    </message>
    <message>
        <source>Training–test gap</source>
        <translation>Eğitim–test farkı</translation>
    </message>
    <message>
        <source>AUC on the people whom the model learned from, less AUC in the test. A large gap means that it partly learned them by heart.</source>
        <translation>Modelin öğrendiği kişilerdeki AUC ile testteki AUC’nin farkı. Büyük fark, onları kısmen ezberlediğini gösterir.</translation>
    </message>
    <message>
        <source>Precision for stayers</source>
        <translation>Kalanlar için kesinlik</translation>
    </message>
    <message>
        <source>Of the people whom the model does not flag, the share who stayed.</source>
        <translation>Modelin işaretlemediği kişilerden kalanların payı.</translation>
    </message>
    <message>
        <source>Recall for stayers</source>
        <translation>Kalanlar için duyarlılık</translation>
    </message>
    <message>
        <source>Of the people who stayed, the share whom the model expects to stay.</source>
        <translation>Kalan kişilerden modelin kalmasını beklediklerinin payı.</translation>
    </message>
</context>
<context>
    <name>ModelFigures</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Hata matrisi</translation>
    </message>
    <message>
        <source>In the test rows. Leavers found: %1. Leavers missed: %2. False alarms: %3. Rightly not flagged: %4.</source>
        <translation>Test satırlarında. Bulunan ayrılanlar: %1. Kaçırılan ayrılanlar: %2. Yanlış alarm: %3. Doğru biçimde işaretlenmeyen: %4.</translation>
    </message>
    <message>
        <source>Cut-off %1</source>
        <translation>Eşik %1</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Rastgele tahmin</translation>
    </message>
    <message>
        <source>Leavers found</source>
        <translation>Bulunan ayrılanlar</translation>
    </message>
    <message>
        <source>Stayers wrongly flagged</source>
        <translation>Yanlış işaretlenen kalanlar</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>AİK (ROC) eğrisi</translation>
    </message>
    <message>
        <source>Each point is one cut-off. The nearer the curve comes to the top left corner, the better; the dashed line is guessing.</source>
        <translation>Her nokta bir eşiktir. Eğri sol üst köşeye ne kadar yaklaşırsa o kadar iyidir; kesikli çizgi rastgele tahmindir.</translation>
    </message>
    <message>
        <source>People approached, highest risk first</source>
        <translation>Görüşülen kişiler, en riskliden başlayarak</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>Kazanç</translation>
    </message>
    <message>
        <source>How many of the leavers you reach by talking to the people at highest risk first.</source>
        <translation>Önce en riskli kişilerle görüşerek ayrılanların ne kadarına ulaşacağınız.</translation>
    </message>
    <message>
        <source>Flagged people who left</source>
        <translation>İşaretlenenlerden ayrılanlar</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Kesinlik ve duyarlılık</translation>
    </message>
    <message>
        <source>Finding more of the leavers costs more false alarms. The higher the curve, the better.</source>
        <translation>Daha çok ayrılanı bulmanın bedeli daha çok yanlış alarmdır. Eğri ne kadar yüksekse o kadar iyidir.</translation>
    </message>
    <message>
        <source>ROC curve, AUC %1</source>
        <translation>AİK (ROC) eğrisi, AUC %1</translation>
    </message>
    <message>
        <source>%1: all models</source>
        <translation>%1: tüm modeller</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Kusursuz</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrasyon</translation>
    </message>
    <message>
        <source>Risk given</source>
        <translation>Verilen risk</translation>
    </message>
    <message>
        <source>Share who left</source>
        <translation>Ayrılanların payı</translation>
    </message>
    <message>
        <source>Each dot is a group of people with a similar risk. On the dashed line, a risk of 30% means that 30 in 100 left.</source>
        <translation>Her nokta, riski birbirine yakın bir grup kişidir. Kesikli çizgide yüzde 30 risk, 100 kişiden 30’unun ayrıldığı anlamına gelir.</translation>
    </message>
    <message>
        <source>The tree&apos;s first questions</source>
        <translation>Ağacın ilk soruları</translation>
    </message>
    <message>
        <source>Start at the left and follow the answers. Each box gives the share of its training rows that left; a dotted line means that the tree goes on.</source>
        <translation>Soldan başlayıp yanıtları izleyin. Her kutu, eğitim satırlarından ayrılanların payını verir; noktalı çizgi ağacın sürdüğünü gösterir.</translation>
    </message>
    <message>
        <source>%1 · back-test from %2</source>
        <translation>%1 · %2 sınaması</translation>
    </message>
    <message>
        <source>%1 (optimistic)</source>
        <translation>%1 (iyimser)</translation>
    </message>
    <message>
        <source>Top tenth</source>
        <translation>İlk onda bir</translation>
    </message>
</context>
<context>
    <name>ModelTables</name>
    <message>
        <source>%1 s</source>
        <translation>%1 sn</translation>
    </message>
    <message>
        <source>Blue is the best in each column and orange the worst. Small figures are 95% intervals.</source>
        <translation>Her sütunda mavi en iyi, turuncu en kötüdür. Küçük sayılar yüzde 95 güven aralıklarıdır.</translation>
    </message>
    <message>
        <source>Green is the best in each column and red the worst. Small figures are 95% intervals.</source>
        <translation>Her sütunda yeşil en iyi, kırmızı en kötüdür. Küçük sayılar yüzde 95 güven aralıklarıdır.</translation>
    </message>
    <message>
        <source>★ recommended</source>
        <translation>★ önerilen</translation>
    </message>
    <message>
        <source>≈ tied with the best</source>
        <translation>≈ en iyiyle başa baş</translation>
    </message>
    <message>
        <source>a mix of the models above</source>
        <translation>üstteki modellerin karışımı</translation>
    </message>
    <message>
        <source>the guess to beat</source>
        <translation>aşılması gereken tahmin</translation>
    </message>
    <message>
        <source>What you would score with no model, by guessing that nobody leaves.</source>
        <translation>Model olmadan, kimsenin ayrılmayacağını tahmin ederek alacağınız skor.</translation>
    </message>
    <message>
        <source>Its weight in the blend.</source>
        <translation>Karışımdaki ağırlığı.</translation>
    </message>
    <message>
        <source>These settings did best of the %1 that were tried in cross-validation.</source>
        <translation>Çapraz doğrulamada denenen %1 aday arasında en iyi sonucu bu ayarlar verdi.</translation>
    </message>
    <message>
        <source>Out-of-bag accuracy is %1: each training row was judged by the trees that did not see it.</source>
        <translation>Torba dışı doğruluk %1: her eğitim satırını, onu görmeyen ağaçlar değerlendirdi.</translation>
    </message>
    <message>
        <source>* Optimistic: expect less in practice.</source>
        <translation>* İyimser: uygulamada daha düşüğünü bekleyin.</translation>
    </message>
    <message>
        <source>Where most people stay, accuracy says little: compare precision and AUC.</source>
        <translation>Çoğunluk kalıyorsa doğruluk az şey söyler: kesinliği ve AUC’yi karşılaştırın.</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>k-nearest neighbours</source>
        <translation>k-en yakın komşu</translation>
    </message>
    <message>
        <source>Support vector machine</source>
        <translation>Destek vektör makinesi</translation>
    </message>
    <message>
        <source>Finds the most similar rows on file and counts how many had each outcome.</source>
        <translation>Dosyadaki en benzer satırları bulur ve bunlarda hangi sonucun kaç kez görüldüğünü sayar.</translation>
    </message>
    <message>
        <source>Draws the boundary that leaves the widest gap between the two outcomes.</source>
        <translation>İki sonuç arasında en geniş boşluğu bırakan sınırı çizer.</translation>
    </message>
    <message>
        <source>The file is damaged: a model in it cannot be read.</source>
        <translation>Dosya bozuk: içindeki bir model okunamıyor.</translation>
    </message>
</context>
<context>
    <name>MoreData</name>
    <message>
        <source>It cannot be said yet: on new people the model does no better than chance (AUC %2), and its %1 on those it learned from is overfitting.</source>
        <translation>Henüz söylenemez: model yeni kişilerde şanstan iyi değil (AUC %2); öğrendiği kişilerdeki %1 ise aşırı öğrenmedir.</translation>
    </message>
    <message>
        <source>It cannot be said yet: the model is not overfitting (AUC %1 on those it learned from), but on new people it does no better than chance (%2).</source>
        <translation>Henüz söylenemez: model aşırı öğrenmiyor (öğrendiği kişilerde AUC %1), ancak yeni kişilerde şanstan iyi değil (%2).</translation>
    </message>
    <message>
        <source>Probably yes: the score on new people is still rising, and the model is overfitting (AUC %1 on those it learned from, %2 on new people), which more data reduces.</source>
        <translation>Büyük olasılıkla evet: yeni kişilerdeki skor hâlâ yükseliyor ve model aşırı öğreniyor (AUC öğrendiklerinde %1, yeni kişilerde %2); daha çok veri bunu azaltır.</translation>
    </message>
    <message>
        <source>Probably yes: the score on new people is still rising, though there is little overfitting (AUC %1 on those it learned from, %2 on new people).</source>
        <translation>Büyük olasılıkla evet: aşırı öğrenme az olsa da yeni kişilerdeki skor hâlâ yükseliyor (AUC öğrendiklerinde %1, yeni kişilerde %2).</translation>
    </message>
    <message>
        <source>Probably not much: the score on new people is no longer clearly rising, and as the model is overfitting (AUC %1 on those it learned from, %2 on new people), a simpler one may do as well.</source>
        <translation>Büyük olasılıkla pek değil: yeni kişilerdeki skor artık açıkça yükselmiyor; model aşırı öğrendiği için (AUC öğrendiklerinde %1, yeni kişilerde %2) daha basit bir model de aynı işi görebilir.</translation>
    </message>
    <message>
        <source>Probably not: the score on new people has levelled off with little overfitting (AUC %1 on those it learned from, %2 on new people), so new columns would help more than more people.</source>
        <translation>Büyük olasılıkla hayır: yeni kişilerdeki skor, az bir aşırı öğrenmeyle düzleşti (AUC öğrendiklerinde %1, yeni kişilerde %2); yeni sütunlar daha çok kişiden fazla işe yarar.</translation>
    </message>
    <message>
        <source>To save time, the curve stops at %1 of the %2 people in the table.</source>
        <translation>Zaman kazanmak için eğri, tablodaki %2 kişinin %1 tanesinde duruyor.</translation>
    </message>
    <message>
        <source>The curve adds people, not years, and scores other people over the same years. Its scores therefore differ from the back-test’s.</source>
        <translation>Eğri yıl değil kişi ekler ve aynı yıllardaki başka kişiler üzerinde ölçülür. Bu yüzden puanları geriye dönük sınamanınkinden farklıdır.</translation>
    </message>
</context>
<context>
    <name>OpenFilePrompt</name>
    <message>
        <source>Open staff files or a study</source>
        <translation>Personel dosyalarını ya da bir çalışmayı açın</translation>
    </message>
    <message>
        <source>Open every table in a folder</source>
        <translation>Bir klasördeki tüm tabloları açın</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Dosya ekle</translation>
    </message>
</context>
<context>
    <name>ParamEditor</name>
    <message>
        <source>Put a semicolon between values, as in 1; 2; 3.</source>
        <translation>Değerlerin arasına noktalı virgül koyun: 1; 2; 3 gibi.</translation>
    </message>
</context>
<context>
    <name>Params</name>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>“%1” diye bir model yok. Modeller: %2.</translation>
    </message>
    <message>
        <source>For “minkowski” only: 1 is the same as manhattan and 2 as euclidean. Higher values stress the largest gaps.</source>
        <translation>Yalnızca “minkowski” için: 1 manhattan ile, 2 euclidean ile aynıdır. Büyük değerler en büyük farkları öne çıkarır.</translation>
    </message>
    <message>
        <source>How hard it tries to put every training row on the right side. Lower values give a smoother boundary.</source>
        <translation>Her eğitim satırını doğru tarafa koymak için ne kadar uğraştığı. Küçük değerler daha düzgün bir sınır verir.</translation>
    </message>
    <message>
        <source>For “poly” only: how many columns can act together.</source>
        <translation>Yalnızca “poly” için: kaç sütunun birlikte etki edebileceği.</translation>
    </message>
    <message>
        <source>The most rounds of training before it gives up. With -1, it stops early only if training would hardly ever end.</source>
        <translation>Vazgeçmeden önceki en çok eğitim turu. -1 ile yalnızca eğitim hiç bitmeyecek gibiyse erken durur.</translation>
    </message>
    <message>
        <source>Training stops once it improves by less than this.</source>
        <translation>İyileşme bundan küçük olunca eğitim durur.</translation>
    </message>
    <message>
        <source>The most rounds of training before it gives up.</source>
        <translation>Vazgeçmeden önceki en çok eğitim turu.</translation>
    </message>
    <message>
        <source>Training was still improving when it reached its limit of %1 rounds (max_iter), so it did not converge. The scores shown are those of the model as it stands.</source>
        <translation>Eğitim, %1 turluk sınıra (max_iter) ulaştığında hâlâ iyileşiyordu; yani yakınsamadı. Gösterilen skorlar modelin bu haline aittir.</translation>
    </message>
    <message>
        <source>This method is too slow for so large a table, so it learned from a random sample of %1 of the %2 training rows.</source>
        <translation>Bu yöntem böyle büyük bir tablo için çok yavaş olduğundan %2 eğitim satırından rastgele seçilen %1 satırla öğrendi.</translation>
    </message>
    <message>
        <source>%1 has no setting “%2”. Its settings are: %3.</source>
        <translation>%1 modelinin “%2” diye bir ayarı yok. Ayarları: %3.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It takes: %3.</source>
        <translation>%1, “%2” olamaz. Alabileceği değerler: %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 ile %2 arasında bir tam sayı</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 ile %2 arasında bir sayı</translation>
    </message>
    <message>
        <source>up to %1 layer sizes from %2 to %3, such as 10,10</source>
        <translation>%2 ile %3 arasında en çok %1 katman boyutu, örneğin 10,10</translation>
    </message>
    <message>
        <source>How many of the most similar rows are looked at. More gives steadier but less specific answers.</source>
        <translation>En benzer kaç satıra bakılacağı. Sayı arttıkça yanıtlar daha kararlı, ama daha genel olur.</translation>
    </message>
    <message>
        <source>With “uniform”, all the similar rows count equally. With “distance”, the more similar count for more.</source>
        <translation>“uniform” ile benzer satırların hepsi eşit ağırlık taşır. “distance” ile daha benzer olanların ağırlığı artar.</translation>
    </message>
    <message>
        <source>How the difference between two rows is measured: in a straight line (euclidean), as the sum of the gaps (manhattan), as set by p (minkowski), by the largest gap (chebyshev), by direction (cosine) or by how many values differ (hamming).</source>
        <translation>İki satır arasındaki farkın nasıl ölçüleceği: düz çizgiyle (euclidean), farkların toplamıyla (manhattan), p’ye göre (minkowski), en büyük farkla (chebyshev), yönle (cosine) ya da farklı değer sayısıyla (hamming).</translation>
    </message>
    <message>
        <source>The shape of the boundary between the two outcomes: flat (linear), freely curved (rbf), polynomial (poly) or S-shaped (sigmoid).</source>
        <translation>İki sonucu ayıran sınırın biçimi: düz (linear), serbest eğri (rbf), polinom (poly) ya da S biçimli (sigmoid).</translation>
    </message>
    <message>
        <source>How tightly a curved boundary can bend around single rows. “scale” and “auto” choose it from the table.</source>
        <translation>Eğri bir sınırın tek tek satırların çevresinde ne kadar kıvrılabileceği. “scale” ve “auto” bunu tabloya göre seçer.</translation>
    </message>
    <message>
        <source>For “poly” and “sigmoid” only: a constant added to the similarity of two rows. In “poly”, higher values favour simpler patterns.</source>
        <translation>Yalnızca “poly” ve “sigmoid” için: iki satırın benzerliğine eklenen sabit. “poly”de büyük değerler basit örüntüleri öne çıkarır.</translation>
    </message>
    <message>
        <source>With “balanced”, the two outcomes weigh the same in training, however rare one of them is.</source>
        <translation>“balanced” seçilirse, biri ne kadar seyrek olursa olsun iki sonuç eğitimde eşit ağırlık taşır.</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>Ayrılma</translation>
    </message>
    <message>
        <source>Worth a look. These groups are flagged less than four-fifths as often as the most flagged one: %1. See whether they also leave less often.</source>
        <translation>Bakmaya değer. Şu gruplar, en çok işaretlenen grubun beşte dördünden daha seyrek işaretleniyor: %1. Daha seyrek ayrılıp ayrılmadıklarına da bakın.</translation>
    </message>
    <message>
        <source>Every group is flagged at least four-fifths as often as the most flagged one.</source>
        <translation>Her grup, en çok işaretlenen grubun en az beşte dördü sıklığında işaretleniyor.</translation>
    </message>
    <message>
        <source>Too few people are flagged to compare these groups.</source>
        <translation>Bu grupları karşılaştırmaya yetecek kadar kişi işaretlenmedi.</translation>
    </message>
    <message>
        <source>A gap is a prompt to look, not a verdict: groups can really differ, and a model can follow a hidden column through others. Nothing here shows legal compliance. Figures about fewer than %1 people are not shown.</source>
        <translation>Bir fark hüküm değil, bakmak için bir nedendir: gruplar gerçekten farklı olabilir, model de gizli bir sütunu başka sütunlar üzerinden izleyebilir. Buradaki hiçbir şey yasalara uygunluğu göstermez. %1 kişiden azına ilişkin sayılar gösterilmez.</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(boş)</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Diğerlerinin tümü</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Herhangi bir değer</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>%1 altı</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ve üstü</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Yaş</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Herkes</translation>
    </message>
    <message>
        <source>The values of “%1” can be read in more than one way.</source>
        <translation>“%1” sütunundaki değerler birden fazla biçimde okunabiliyor.</translation>
    </message>
    <message>
        <source>In “%1”, cells that cannot be read count as blank: %2 in all.</source>
        <translation>“%1” sütununda okunamayan hücreler boş sayıldı: toplam %2.</translation>
    </message>
    <message>
        <source>%1 and small groups</source>
        <translation>%1 ve küçük gruplar</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>The order of “%1” holds “%2” twice.</source>
        <translation>“%1” sıralamasında “%2” iki kez geçiyor.</translation>
    </message>
    <message>
        <source>The order of “%1” has no place for: %2.</source>
        <translation>“%1” sıralamasında şunların yeri yok: %2.</translation>
    </message>
    <message>
        <source>“%1” is the outcome, so the models cannot learn from it.</source>
        <translation>“%1” ayrılma sütunu olduğundan modeller ondan öğrenemez.</translation>
    </message>
    <message>
        <source>“%1” is empty, so it can only be left out.</source>
        <translation>“%1” boş olduğundan ancak dışarıda bırakılabilir.</translation>
    </message>
    <message>
        <source>“%1” is the record date, which orders a person’s rows and never predicts.</source>
        <translation>“%1” kayıt tarihidir; kişinin satırlarını sıralar, tahminde kullanılmaz.</translation>
    </message>
    <message>
        <source>“%1” does not hold numbers.</source>
        <translation>“%1” sayı içermiyor.</translation>
    </message>
    <message>
        <source>“%1” does not hold dates.</source>
        <translation>“%1” tarih içermiyor.</translation>
    </message>
    <message>
        <source>“%1” has too many different values to be treated as categories.</source>
        <translation>“%1”, kategori sayılamayacak kadar çok farklı değer içeriyor.</translation>
    </message>
    <message>
        <source>You chose this.</source>
        <translation>Bunu siz seçtiniz.</translation>
    </message>
    <message>
        <source>You chose to use it, though it gives the answer away.</source>
        <translation>Yanıtı ele verdiği halde kullanmayı seçtiniz.</translation>
    </message>
    <message>
        <source>The table has no column named “%1”.</source>
        <translation>Tabloda “%1” adlı bir sütun yok.</translation>
    </message>
    <message>
        <source>Say which values of “%1” mean that a person left. It holds: %2.</source>
        <translation>“%1” sütununda hangi değerlerin ayrılma anlamına geldiğini belirtin. Değerleri: %2.</translation>
    </message>
    <message>
        <source>“%1” has no value “%2”. It holds: %3.</source>
        <translation>“%1” sütununda “%2” değeri yok. Değerleri: %3.</translation>
    </message>
    <message>
        <source>It is sensitive, and you chose to let the models see it.</source>
        <translation>Hassas bir bilgi; modellerin görmesini siz seçtiniz.</translation>
    </message>
    <message>
        <source>It is sensitive: kept for charts and fairness checks, and hidden from the models.</source>
        <translation>Hassas bir bilgi: grafikler ve adillik denetimi için tutulur, modellerden gizlenir.</translation>
    </message>
    <message>
        <source>It gives the answer away.</source>
        <translation>Yanıtı ele veriyor.</translation>
    </message>
    <message>
        <source>By itself it tells who left almost perfectly (AUC %1), so it was probably filled in afterwards.</source>
        <translation>Tek başına kimin ayrıldığını neredeyse kusursuz gösteriyor (AUC %1); büyük olasılıkla sonradan doldurulmuş.</translation>
    </message>
    <message>
        <source>The years since it tell who left almost perfectly (AUC %1); check the “as of” date.</source>
        <translation>Üzerinden geçen yıllar kimin ayrıldığını neredeyse kusursuz gösteriyor (AUC %1); referans tarihini denetleyin.</translation>
    </message>
    <message>
        <source>Its name and its values show that it records leaving too.</source>
        <translation>Adı ve değerleri, bunun da ayrılmayı kaydettiğini gösteriyor.</translation>
    </message>
    <message>
        <source>By itself it tells who left very well (AUC %1). Check that it was known before they left.</source>
        <translation>Tek başına kimin ayrıldığını çok iyi gösteriyor (AUC %1). Ayrılmadan önce bilindiğinden emin olun.</translation>
    </message>
    <message>
        <source>It is filled in, or blank, only for people who left. Check that it was known before they left.</source>
        <translation>Yalnızca ayrılanlarda dolu ya da yalnızca onlarda boş. Ayrılmadan önce bilindiğinden emin olun.</translation>
    </message>
    <message>
        <source>It is the exit date, which is known only once a person has left.</source>
        <translation>Çıkış tarihidir; ancak kişi ayrıldıktan sonra bilinir.</translation>
    </message>
    <message>
        <source>Its name means the date, reason or type of an exit, which is known only once a person has left.</source>
        <translation>Adı çıkışın tarihi, nedeni ya da türü anlamına geliyor; bu ancak kişi ayrıldıktan sonra bilinir.</translation>
    </message>
    <message>
        <source>“%1” already says this, and a gap between the two could show who left.</source>
        <translation>“%1” bunu zaten söylüyor; ikisi arasındaki fark kimin ayrıldığını ele verebilir.</translation>
    </message>
    <message>
        <source>Left out for giving the answer away: %1.</source>
        <translation>Yanıtı ele verdiği için dışarıda bırakıldı: %1.</translation>
    </message>
    <message>
        <source>You chose to use what gives the answer away (%1), so scores will look better than they are.</source>
        <translation>Yanıtı ele veren bilgiyi (%1) kullanmayı seçtiniz; skorlar olduğundan iyi görünecek.</translation>
    </message>
    <message>
        <source>Used, but suspiciously good at telling who left, so check that it was known beforehand: %1.</source>
        <translation>Kullanılıyor, ancak kimin ayrıldığını kuşku verecek kadar iyi gösteriyor; önceden bilindiğinden emin olun: %1.</translation>
    </message>
    <message>
        <source>Hidden from the models and kept for charts and fairness checks: %1.</source>
        <translation>Modellerden gizlendi; grafikler ve adillik denetimi için tutuluyor: %1.</translation>
    </message>
    <message>
        <source>You chose to let the models see sensitive data (%1), so people may be flagged because of it.</source>
        <translation>Modellerin hassas verileri (%1) görmesini seçtiniz; kişiler bunlar yüzünden işaretlenebilir.</translation>
    </message>
    <message>
        <source>Too many values of %1 are impossible as years, so it is taken to count months and nothing in it is repaired.</source>
        <translation>%1 sütununda yıl olarak olanaksız çok fazla değer var; bu yüzden ay saydığı kabul edildi ve hiçbir değeri düzeltilmedi.</translation>
    </message>
    <message>
        <source>Too many values are impossible as years, which points to another unit, so nothing is repaired in: %1.</source>
        <translation>Yıl olarak olanaksız çok fazla değer başka bir birime işaret ediyor; bu yüzden şu sütunlarda düzeltme yapılmadı: %1.</translation>
    </message>
    <message>
        <source>Too many dates give an impossible age or tenure, so none is repaired; check the “as of” date and how these were read: %1.</source>
        <translation>Çok fazla tarih olanaksız bir yaş ya da kıdem verdiği için hiçbiri düzeltilmedi; referans tarihini ve şunların nasıl okunduğunu denetleyin: %1.</translation>
    </message>
    <message>
        <source>It says when a row was recorded: it orders a person’s rows and never predicts.</source>
        <translation>Satırın ne zaman kaydedildiğini gösterir: kişinin satırlarını sıralar, tahminde kullanılmaz.</translation>
    </message>
    <message>
        <source>Like “%1”, it only says when a row was recorded.</source>
        <translation>“%1” gibi, yalnızca satırın ne zaman kaydedildiğini gösteriyor.</translation>
    </message>
    <message>
        <source>It repeats “%1”, which is sensitive.</source>
        <translation>Hassas olan “%1” sütununu yineliyor.</translation>
    </message>
    <message>
        <source>It says who left.</source>
        <translation>Kimin ayrıldığını gösteriyor.</translation>
    </message>
    <message>
        <source>It is the person’s ID: rows that share it are one person.</source>
        <translation>Kişinin kimliğidir: aynı kimliği taşıyan satırlar tek kişidir.</translation>
    </message>
    <message>
        <source>%1 Your earlier choice for it was replaced by a proposal.</source>
        <translation>%1 Önceki seçiminizin yerini bir öneri aldı.</translation>
    </message>
    <message>
        <source>New in this file, and treated as proposed: %1.</source>
        <translation>Bu dosyada yeni; önerildiği gibi kullanılıyor: %1.</translation>
    </message>
    <message>
        <source>Rows with a new outcome (%1) are left out until you mark it as left or stayed.</source>
        <translation>Yeni bir durum değeri (%1) taşıyan satırlar, siz ayrıldı ya da kaldı diye işaretleyene kadar dışarıda bırakılır.</translation>
    </message>
    <message>
        <source>It holds dates: whoever has one counts as having left.</source>
        <translation>Tarih içeriyor: tarihi olan herkes ayrılmış sayılır.</translation>
    </message>
    <message>
        <source>Its name means an exit date, and it is filled in for some people only.</source>
        <translation>Adı çıkış tarihi anlamına geliyor ve yalnızca bazı kişilerde dolu.</translation>
    </message>
    <message>
        <source>Its values do not say which of them mean that a person left.</source>
        <translation>Değerlerinden hangisinin ayrılma anlamına geldiği anlaşılmıyor.</translation>
    </message>
    <message>
        <source>Its name means still employed, so “%1” means that a person left.</source>
        <translation>Adı hâlâ çalışıyor anlamına geldiğinden “%1” kişinin ayrıldığını gösterir.</translation>
    </message>
    <message>
        <source>Its name means leaving, so “%1” means that a person left.</source>
        <translation>Adı ayrılma anlamına geldiğinden “%1” kişinin ayrıldığını gösterir.</translation>
    </message>
    <message>
        <source>Its name marks it as what to predict; check that “%1” means that a person left.</source>
        <translation>Adı, tahmin edilecek sütun olduğunu gösteriyor; “%1” değerinin ayrılma anlamına geldiğini denetleyin.</translation>
    </message>
    <message>
        <source>Its values say who is employed and who has left.</source>
        <translation>Değerleri kimin çalıştığını, kimin ayrıldığını gösteriyor.</translation>
    </message>
    <message>
        <source>Its values run from low to high.</source>
        <translation>Değerleri düşükten yükseğe sıralanıyor.</translation>
    </message>
    <message>
        <source>Its values are levels of education.</source>
        <translation>Değerleri öğrenim düzeyleri.</translation>
    </message>
    <message>
        <source>Its values are levels of seniority.</source>
        <translation>Değerleri unvan düzeyleri.</translation>
    </message>
    <message>
        <source>Its values say how often.</source>
        <translation>Değerleri sıklık bildiriyor.</translation>
    </message>
    <message>
        <source>Its values say how much a person agrees or is satisfied.</source>
        <translation>Değerleri katılım ya da memnuniyet derecesi bildiriyor.</translation>
    </message>
    <message>
        <source>Its values are bands of numbers.</source>
        <translation>Değerleri sayı aralıkları.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Boş.</translation>
    </message>
    <message>
        <source>It is the same for everyone.</source>
        <translation>Herkeste aynı.</translation>
    </message>
    <message>
        <source>It is an ID: it tells rows apart and says nothing about leaving.</source>
        <translation>Bir kimlik: satırları ayırt eder, ayrılma hakkında bir şey söylemez.</translation>
    </message>
    <message>
        <source>It holds people’s names.</source>
        <translation>Kişi adları içeriyor.</translation>
    </message>
    <message>
        <source>It holds contact details.</source>
        <translation>İletişim bilgileri içeriyor.</translation>
    </message>
    <message>
        <source>Most of its values occur only once, as in free text.</source>
        <translation>Değerlerinin çoğu, serbest metindeki gibi yalnızca bir kez geçiyor.</translation>
    </message>
    <message>
        <source>It holds free text.</source>
        <translation>Serbest metin içeriyor.</translation>
    </message>
    <message>
        <source>The models see the years since this date.</source>
        <translation>Modeller bu tarihten beri geçen yılı görür.</translation>
    </message>
    <message>
        <source>It holds numbers.</source>
        <translation>Sayı içeriyor.</translation>
    </message>
    <message>
        <source>Its numbers are codes for categories, not amounts.</source>
        <translation>Sayıları miktar değil, kategori kodu.</translation>
    </message>
    <message>
        <source>It is either filled in or blank.</source>
        <translation>Ya dolu ya boş.</translation>
    </message>
    <message>
        <source>It has two values.</source>
        <translation>İki değeri var.</translation>
    </message>
    <message>
        <source>Its values are categories with no known order; rare ones are pooled.</source>
        <translation>Değerleri bilinen bir sırası olmayan kategoriler; seyrek olanlar birleştirilir.</translation>
    </message>
    <message>
        <source>It is a birth date; the models see the age.</source>
        <translation>Doğum tarihi; modeller yaşı görür.</translation>
    </message>
    <message>
        <source>It is a hire date; the models see the tenure.</source>
        <translation>İşe giriş tarihi; modeller kıdemi görür.</translation>
    </message>
    <message>
        <source>Dates other than hire and birth dates often show when a person was last there.</source>
        <translation>İşe giriş ve doğum tarihi dışındaki tarihler çoğu kez kişinin en son ne zaman çalıştığını ele verir.</translation>
    </message>
    <message>
        <source>You marked its values yourself.</source>
        <translation>Değerlerini siz işaretlediniz.</translation>
    </message>
    <message>
        <source>The models use age, taken from “%1”, so check that acting on it is fair and lawful.</source>
        <translation>Modeller “%1” sütunundan alınan yaşı kullanıyor; buna göre davranmanın adil ve yasal olduğundan emin olun.</translation>
    </message>
    <message>
        <source>Not all of its values say whether a person left.</source>
        <translation>Değerlerinin hepsi kişinin ayrılıp ayrılmadığını göstermiyor.</translation>
    </message>
    <message>
        <source>Employees marked as active although their “%1” has passed: %2. They count as employed; check their status.</source>
        <translation>“%1” geçtiği hâlde aktif görünen çalışan sayısı: %2. Çalışıyor sayıldılar; durumlarını kontrol edin.</translation>
    </message>
    <message>
        <source>Dates in “%1” after %2 look planned, so these employees count as employed: %3. If they have left, set a later “as of” date.</source>
        <translation>“%1” sütununda %2 sonrasındaki tarihler planlanmış görünüyor; bu nedenle çalışıyor sayılan kişi sayısı: %3. Ayrıldılarsa daha ileri bir referans tarihi seçin.</translation>
    </message>
    <message>
        <source>“%1” already holds this kind of date.</source>
        <translation>Bu tür tarih zaten “%1” sütununda var.</translation>
    </message>
    <message>
        <source>Everyone has this date and it precedes each exit, so it is taken as the hire date.</source>
        <translation>Bu tarih herkeste var ve her ayrılıştan önce geliyor; bu nedenle işe giriş tarihi kabul edildi.</translation>
    </message>
    <message>
        <source>It holds exit reasons: whoever has one counts as having left.</source>
        <translation>Ayrılma nedenlerini içeriyor: nedeni olan herkes ayrılmış sayılır.</translation>
    </message>
    <message>
        <source>It holds personal data, which is not saved in the study or printed.</source>
        <translation>Kişisel veri içeriyor; çalışmaya kaydedilmez ve hiçbir çıktıda yer almaz.</translation>
    </message>
    <message>
        <source>“%1” holds personal data, so it can only be the ID or be left out.</source>
        <translation>“%1” kişisel veri içeriyor; yalnızca kimlik olarak seçilebilir ya da hariç tutulabilir.</translation>
    </message>
    <message>
        <source>Personal data, which is not saved in the study and never printed: %1.</source>
        <translation>Çalışmaya kaydedilmeyen ve hiçbir çıktıda yer almayan kişisel veriler: %1.</translation>
    </message>
    <message>
        <source>Only “%1” tells employees apart, and it is personal data. The study saves codes in its place, and lists show row numbers, unless you choose it as the ID.</source>
        <translation>Çalışanları yalnızca “%1” ayırt ediyor ve bu kişisel bir veri. Kimlik olarak siz seçmedikçe çalışmaya onun yerine kodlar kaydedilir, listelerde satır numarası gösterilir.</translation>
    </message>
    <message>
        <source>A spreadsheet rounded IDs in “%1” to the form 1.23457E+%2, so they no longer tell employees apart. Export that column as text.</source>
        <translation>“%1” sütunundaki numaralar bir hesap tablosunda 1,23457E+%2 biçimine yuvarlanmış; artık çalışanları ayırt etmiyor. Bu sütunu metin olarak dışa aktarın.</translation>
    </message>
    <message>
        <source>Rows that share their “%1” with a different person, judging by the other columns: %2. They count as separate employees.</source>
        <translation>Diğer sütunlara bakılırsa “%1” değerini başka bir kişiyle paylaşan satır sayısı: %2. Bunlar ayrı çalışanlar sayıldı.</translation>
    </message>
    <message>
        <source>A blank or one value marks many leavers and hardly any current employee, so it was probably changed when they left.</source>
        <translation>Boş hücre ya da tek bir değer, ayrılanların birçoğunda var, mevcut çalışanlarda ise neredeyse hiç yok; büyük olasılıkla ayrılırken değiştirilmiş.</translation>
    </message>
    <message>
        <source>It is a balance that is settled when a person leaves.</source>
        <translation>Kişi ayrılırken kapatılan bir bakiye.</translation>
    </message>
    <message>
        <source>It counts the current year, and a leaver’s count stopped at their exit.</source>
        <translation>İçinde bulunulan yılı sayıyor; ayrılanlarda sayım ayrılış gününde durmuş.</translation>
    </message>
    <message>
        <source>For many leavers it is below nearly all current values, so it probably stopped rising when they left.</source>
        <translation>Ayrılanların birçoğunda güncel değerlerin neredeyse tümünden düşük; büyük olasılıkla ayrıldıkları gün artışı durmuş.</translation>
    </message>
    <message>
        <source>It varies only among people who left.</source>
        <translation>Yalnızca ayrılanlar arasında değişiyor.</translation>
    </message>
</context>
<context>
    <name>ReadingOptions</name>
    <message>
        <source>Automatic</source>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Otomatik: %1</translation>
    </message>
</context>
<context>
    <name>Refit</name>
    <message>
        <source>There are too few leavers or stayers for this analysis.</source>
        <translation>Bu analiz için ayrılan ya da kalan sayısı çok az.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>(blank)</source>
        <translation>(boş)</translation>
    </message>
    <message>
        <source>A person counts as having left when “%1” is filled in.</source>
        <translation>“%1” doluysa kişi ayrılmış sayılır.</translation>
    </message>
    <message>
        <source>A person counts as having left when “%1” is: %2.</source>
        <translation>“%1” şu değeri alıyorsa kişi ayrılmış sayılır: %2.</translation>
    </message>
    <message>
        <source>Rows with these values take no part: %1.</source>
        <translation>Şu değerleri taşıyan satırlar kullanılmaz: %1.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>Kullanım</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Değerler</translation>
    </message>
    <message>
        <source>Blank cells</source>
        <translation>Boş hücre</translation>
    </message>
    <message>
        <source>Different values: %1</source>
        <translation>Farklı değer: %1</translation>
    </message>
    <message>
        <source>Columns that the models see</source>
        <translation>Modellerin gördüğü sütunlar</translation>
    </message>
    <message>
        <source>The order of “%1”, lowest first: %2.</source>
        <translation>“%1” sıralaması, en düşükten başlayarak: %2.</translation>
    </message>
    <message>
        <source>Left out as</source>
        <translation>Bırakılma nedeni</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Neden</translation>
    </message>
    <message>
        <source>Columns that were left out</source>
        <translation>Dışarıda bırakılan sütunlar</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Hücre</translation>
    </message>
    <message>
        <source>Impossible cells that were made blank</source>
        <translation>Boşaltılan olanaksız hücreler</translation>
    </message>
    <message>
        <source>rows in the file</source>
        <translation>dosyadaki satır</translation>
    </message>
    <message>
        <source>people in the data</source>
        <translation>verideki kişi</translation>
    </message>
    <message>
        <source>of them left</source>
        <translation>ayrılan kişi</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>columns used</source>
        <translation>kullanılan sütun</translation>
    </message>
    <message>
        <source>The rows were split into %1 for training and %2 for the test.</source>
        <translation>Satırların %1 tanesi eğitime, %2 tanesi teste ayrıldı.</translation>
    </message>
    <message>
        <source>Settings, calibration and the recommendation come from %1-fold cross-validation within the training rows, ranked by this measure: %2. Filling blanks and scaling were fitted inside each fold.</source>
        <translation>Ayarlar, kalibrasyon ve öneri, eğitim satırlarında yapılan %1 katlı çapraz doğrulamadan gelir; sıralama ölçütü: %2. Boşları doldurma ve ölçekleme her katın içinde yapıldı.</translation>
    </message>
    <message>
        <source>Leaving is the positive class. Scores were calibrated, so that a risk of 30% means about 30 in 100, and nobody is scored by a model that was trained on them.</source>
        <translation>Pozitif sınıf ayrılmadır. Skorlar, yüzde 30 risk yaklaşık 100 kişide 30 anlamına gelecek biçimde kalibre edildi; kimse kendisiyle eğitilmiş bir modelle puanlanmaz.</translation>
    </message>
    <message>
        <source>The test rows are those marked in “%1”.</source>
        <translation>Test satırları “%1” sütununda işaretlenenlerdir.</translation>
    </message>
    <message>
        <source>Rows of one person, and copies of one row, were kept on one side of every split.</source>
        <translation>Bir kişinin satırları ve bir satırın kopyaları, her bölmede aynı tarafta tutuldu.</translation>
    </message>
    <message>
        <source>The models find associations, not causes. Changing a value need not change what someone does.</source>
        <translation>Modeller neden değil, ilişki bulur. Bir değeri değiştirmek kişinin davranışını değiştirmeyebilir.</translation>
    </message>
    <message>
        <source>They learned from one workforce in one period. Train again when the workforce or its conditions change.</source>
        <translation>Tek bir iş gücünün tek bir döneminden öğrendiler. İş gücü ya da koşulları değiştiğinde yeniden eğitin.</translation>
    </message>
    <message>
        <source>No column marked as sensitive was shown to the models, but other columns can stand in for one.</source>
        <translation>Hassas diye işaretlenen hiçbir sütun modellere gösterilmedi; ancak başka sütunlar onların yerini tutabilir.</translation>
    </message>
    <message>
        <source>The models were shown these sensitive columns: %1.</source>
        <translation>Modellere şu hassas sütunlar gösterildi: %1.</translation>
    </message>
    <message>
        <source>This report makes no claim of legal compliance.</source>
        <translation>Bu rapor yasalara uygunluk iddiası taşımaz.</translation>
    </message>
    <message>
        <source>None: the initial settings</source>
        <translation>Yok: başlangıç ayarları</translation>
    </message>
    <message>
        <source>Standard: a race between candidates</source>
        <translation>Standart: adaylar arasında yarış</translation>
    </message>
    <message>
        <source>Full: every candidate on every fold</source>
        <translation>Tam: her aday her katta</translation>
    </message>
    <message>
        <source>Filled with the mean</source>
        <translation>Ortalama ile dolduruldu</translation>
    </message>
    <message>
        <source>Filled with the median</source>
        <translation>Ortanca ile dolduruldu</translation>
    </message>
    <message>
        <source>The row is dropped</source>
        <translation>Satır atıldı</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Input file</source>
        <translation>Girdi dosyası</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Sayfa</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Karakter kodlaması</translation>
    </message>
    <message>
        <source>SHA-256 checksum</source>
        <translation>SHA-256 sağlaması</translation>
    </message>
    <message>
        <source>Outcome column</source>
        <translation>Ayrılma sütunu</translation>
    </message>
    <message>
        <source>Person&apos;s ID</source>
        <translation>Kişi kimliği</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Referans tarihi</translation>
    </message>
    <message>
        <source>Missing numbers</source>
        <translation>Eksik sayılar</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modeller</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Arama</translation>
    </message>
    <message>
        <source>Your own settings</source>
        <translation>Kendi ayarlarınız</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>Test payı</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Kat sayısı</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Tohum</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Eşik</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Amaç</translation>
    </message>
    <message>
        <source>To show HR which employees and groups most resemble past leavers, so that efforts to keep people go where they may help.</source>
        <translation>Hangi çalışanların ve grupların geçmişte ayrılanlara en çok benzediğini İK’ya göstermek; böylece elde tutma çabalarını işe yarayabilecekleri yere yöneltmek.</translation>
    </message>
    <message>
        <source>It is not meant for decisions on hiring, pay, promotion or dismissal.</source>
        <translation>İşe alım, ücret, terfi ya da işten çıkarma kararları için tasarlanmamıştır.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Yöntem</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Sınırlar</translation>
    </message>
    <message>
        <source>To repeat this run</source>
        <translation>Bu çalışmayı yinelemek için</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>What the measures mean</source>
        <translation>Ölçütler ne anlama geliyor</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ayar</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Değer</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Ne işe yarar</translation>
    </message>
    <message>
        <source>Fixed settings: %1.</source>
        <translation>Sabit ayarlar: %1.</translation>
    </message>
    <message>
        <source>Scores on the test rows, with a person flagged from a risk of %1. The recommendation comes from cross-validation alone, so the test rows chose nothing.</source>
        <translation>Test satırlarındaki skorlar; riski en az %1 olanlar işaretlenir. Öneri yalnızca çapraz doğrulamadan gelir; test satırları hiçbir seçimi etkilemedi.</translation>
    </message>
    <message>
        <source>Each column is shaded from its best score to its worst. Small figures are 95% intervals.</source>
        <translation>Her sütun en iyi skordan en kötüye doğru renklendirilmiştir. Küçük sayılar yüzde 95 güven aralıklarıdır.</translation>
    </message>
    <message>
        <source>These two charts show: %1.</source>
        <translation>Bu iki grafikteki model: %1.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>İçindekiler</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Sayfa %1 / %2</translation>
    </message>
    <message>
        <source>Employee attrition report</source>
        <translation>Çalışan kaybı raporu</translation>
    </message>
    <message>
        <source>The logo “%1” could not be read. Choose a PNG or JPEG picture.</source>
        <translation>“%1” logosu okunamadı. PNG ya da JPEG biçiminde bir resim seçin.</translation>
    </message>
    <message>
        <source>This study has no trained model yet, so there is nothing to report.</source>
        <translation>Bu çalışmada henüz eğitilmiş model olmadığından raporlanacak bir şey yok.</translation>
    </message>
    <message>
        <source>Made on %1 from %2</source>
        <translation>%1 tarihinde %2 dosyasından hazırlandı</translation>
    </message>
    <message>
        <source>Current employees only, each scored by a model that was not trained on them, and flagged from a risk of %1.</source>
        <translation>Yalnızca mevcut çalışanlar; her biri kendisiyle eğitilmemiş bir modelle puanlandı ve riski en az %1 olanlar işaretlendi.</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Düzey</translation>
    </message>
    <message>
        <source>Main reasons</source>
        <translation>Başlıca nedenler</translation>
    </message>
    <message>
        <source>This part identifies people. Share it only with those who need it.</source>
        <translation>Bu bölüm kişileri tanımlar. Yalnızca gereksinimi olanlarla paylaşın.</translation>
    </message>
    <message>
        <source>Current employees listed, highest risk first: %1 of %2.</source>
        <translation>En riskliden başlayarak listelenen mevcut çalışanlar: %1 / %2.</translation>
    </message>
    <message>
        <source>No model does better than chance, so this part would only mislead.</source>
        <translation>Hiçbir model şanstan iyi olmadığından bu bölüm yalnızca yanıltırdı.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Özet</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Veriler</translation>
    </message>
    <message>
        <source>The models compared</source>
        <translation>Modellerin karşılaştırması</translation>
    </message>
    <message>
        <source>Each model in detail</source>
        <translation>Ayrıntılarıyla her model</translation>
    </message>
    <message>
        <source>What goes with leaving</source>
        <translation>Ayrılmayla ilişkili etkenler</translation>
    </message>
    <message>
        <source>Risk by group</source>
        <translation>Gruplara göre risk</translation>
    </message>
    <message>
        <source>Named people at highest risk</source>
        <translation>En riskli kişiler, adlarıyla</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>Model kartı</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (devam)</translation>
    </message>
    <message>
        <source>current employees</source>
        <translation>mevcut çalışan</translation>
    </message>
    <message>
        <source>of these are flagged: their risk is %1 or more</source>
        <translation>işaretlenen çalışan: riski %1 ya da üstü</translation>
    </message>
    <message>
        <source>What tells leavers from stayers most: %1. These go with leaving; that does not make them its causes.</source>
        <translation>Ayrılanları kalanlardan en çok ayıranlar: %1. Bunlar ayrılmayla birlikte görülür; bu, nedeni oldukları anlamına gelmez.</translation>
    </message>
    <message>
        <source>In plain words</source>
        <translation>Kısaca</translation>
    </message>
    <message>
        <source>Use a flag to start a conversation. Never base a decision about a person on it alone.</source>
        <translation>Bir işareti, konuşma başlatmak için kullanın. Bir kişi hakkındaki kararı asla yalnızca buna dayandırmayın.</translation>
    </message>
    <message>
        <source>The box with “%1” asks: %2</source>
        <translation>“%1” yazan kutunun sorusu: %2</translation>
    </message>
    <message>
        <source>Weight in the blend</source>
        <translation>Karışımdaki ağırlık</translation>
    </message>
    <message>
        <source>Column by column</source>
        <translation>Sütun sütun</translation>
    </message>
    <message>
        <source>The columns that the model leans on most come first, then those that are kept from it as sensitive.</source>
        <translation>Önce modelin en çok dayandığı sütunlar, sonra hassas oldukları için ondan gizlenenler gelir.</translation>
    </message>
    <message>
        <source>The file has no age and no sensitive column to compare groups by.</source>
        <translation>Dosyada grupları karşılaştırmak için yaş ya da hassas bir sütun yok.</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Kırılım: %1</translation>
    </message>
    <message>
        <source>Who left and who stayed</source>
        <translation>Kimler ayrıldı, kimler kaldı</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Adillik</translation>
    </message>
    <message>
        <source>No further analysis has been run on this study.</source>
        <translation>Bu çalışmada ek analiz yapılmadı.</translation>
    </message>
    <message>
        <source>Further analyses</source>
        <translation>Ek analizler</translation>
    </message>
    <message>
        <source>The author selected %1 for this report, although %2 is recommended.</source>
        <translation>Önerilen model %2 olduğu hâlde, raporu hazırlayan %1 modelini seçti.</translation>
    </message>
    <message>
        <source>The author selected %1 for this report.</source>
        <translation>Raporu hazırlayan %1 modelini seçti.</translation>
    </message>
    <message>
        <source>People are shown as arbitrary numbers, such as #1, in: %1.</source>
        <translation>Şu sütunlarda kişiler, #1 gibi rastgele numaralarla gösterilir: %1.</translation>
    </message>
    <message>
        <source>Mostly %1 to %2</source>
        <translation>Çoğunlukla %1–%2</translation>
    </message>
    <message>
        <source>Every exit from the company</source>
        <translation>Şirketten bütün ayrılmalar</translation>
    </message>
    <message>
        <source>Those where “%1” is: %2</source>
        <translation>“%1” değeri şunlardan biri olanlar: %2</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Soru</translation>
    </message>
    <message>
        <source>Exits that count</source>
        <translation>Sayılan ayrılmalar</translation>
    </message>
    <message>
        <source>Observation window</source>
        <translation>Gözlem dönemi</translation>
    </message>
    <message>
        <source>From %1 to %2: the period in which the data record every exit</source>
        <translation>%1 – %2: verilerin bütün ayrılmaları içerdiği dönem</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Sınama</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Zaman içinde</translation>
    </message>
    <message>
        <source>makes the scores optimistic</source>
        <translation>skorları iyimser yapıyor</translation>
    </message>
    <message>
        <source>Each training row is one employee on a past date, called a landmark, with the values known then and whether they had an exit that counts in the next %1 months. There are %2 rows, on %3 landmarks from %4 to %5.</source>
        <translation>Her eğitim satırı, bir çalışanın geçmişteki bir kesit tarihindeki durumudur: o gün bilinen değerleri ve izleyen %1 ay içinde sayılan bir nedenle ayrılıp ayrılmadığı. Toplam %2 satır ve %3 kesit tarihi vardır (%4 – %5).</translation>
    </message>
    <message>
        <source>The back-test learned from the %1 rows whose outcome was known by %2, and was tested on the %3 people employed on that date.</source>
        <translation>Geriye dönük sınamada modeller, sonucu %2 tarihinde belli olan %1 satırdan öğrendi ve o tarihte çalışan %3 kişiyle sınandı.</translation>
    </message>
    <message>
        <source>The data allow no back-test. The employees were split instead: %1 of their rows for training and %2 for the test.</source>
        <translation>Veriler geriye dönük sınamaya yetmiyor. Bunun yerine çalışanlar ikiye ayrıldı: %1 satır model eğitimi, %2 satır test için kullanıldı.</translation>
    </message>
    <message>
        <source>Current risks come from the same settings, fitted again on every landmark. Their sum is the expected count, and its 90% interval covers chance and the variation between past periods.</source>
        <translation>Güncel riskler, aynı ayarlarla bütün kesit tarihlerinde yeniden eğitilen modelden gelir. Risklerin toplamı beklenen sayıdır; yüzde 90’lık aralığı, rastlantıyı ve geçmiş dönemler arasındaki farkları kapsar.</translation>
    </message>
    <message>
        <source>Horizon in months</source>
        <translation>Öngörü süresi (ay)</translation>
    </message>
    <message>
        <source>Start of the observation window</source>
        <translation>Gözlem döneminin başlangıcı</translation>
    </message>
    <message>
        <source>To answer this question, so that efforts to keep people go where they may help: %1</source>
        <translation>Çalışanları elde tutma çabasını işe yarayabileceği yere yöneltmek için şu soruyu yanıtlamak: %1</translation>
    </message>
    <message>
        <source>%1 %2 The recommendation comes from cross-validation alone, so the test chose nothing.</source>
        <translation>%1 %2 Öneri yalnızca çapraz doğrulamadan gelir; sınama hiçbir seçimi etkilemedi.</translation>
    </message>
    <message>
        <source>A person is flagged from a risk of %1.</source>
        <translation>Riski en az %1 olanlar riskli sayılır.</translation>
    </message>
    <message>
        <source>Each model flags the tenth that it ranks highest.</source>
        <translation>Her model, en üste sıraladığı onda birlik dilimi riskli sayar.</translation>
    </message>
    <message>
        <source>resignations expected in %1 months (%2 to %3)</source>
        <translation>istifa bekleniyor (%1 ayda, %2 – %3 arası)</translation>
    </message>
    <message>
        <source>exits expected in %1 months (%2 to %3)</source>
        <translation>ayrılma bekleniyor (%1 ayda, %2 – %3 arası)</translation>
    </message>
    <message>
        <source>the company’s past rate in %1 months</source>
        <translation>şirketin geçmişteki %1 aylık oranı</translation>
    </message>
    <message>
        <source>The real count should fall in the expected range nine times in ten, unless conditions change.</source>
        <translation>Koşullar değişmezse gerçekleşen sayı, on seferin dokuzunda beklenen aralıkta kalır.</translation>
    </message>
    <message>
        <source>The models learned from past records, and were then tested on records that they had never seen. Their scores describe the past: they are no forecast.</source>
        <translation>Modeller geçmiş kayıtlardan öğrendi, sonra hiç görmedikleri kayıtlarla test edildi. Skorları geçmişi anlatır; öngörü değildir.</translation>
    </message>
    <message>
        <source>Input file and its SHA-256 checksum</source>
        <translation>Girdi dosyası ve SHA-256 özeti</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>İçeriği</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Everyone stays</source>
        <translation>Herkes kalır</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Risk</name>
    <message>
        <source>A risk is high from %1, and low below that.</source>
        <translation>Risk %1 ve üstünde yüksek, altında düşüktür.</translation>
    </message>
    <message>
        <source>A risk is high from %1, raised from %2 (the share of leavers in your data), and low below that.</source>
        <translation>Risk %1 ve üstünde yüksek, %2 (verinizdeki ayrılanların payı) ve üstünde artmış, altında düşüktür.</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Yüksek</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Artmış</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Düşük</translation>
    </message>
    <message>
        <source>%1 is blank in %2 of the rows, against %3 in the training data.</source>
        <translation>%1 sütununda boş satır oranı %2; eğitim verisinde %3 idi.</translation>
    </message>
    <message>
        <source>%1 is spread differently from the training data.</source>
        <translation>%1, eğitim verisindekinden farklı dağılıyor.</translation>
    </message>
    <message>
        <source>%1 is typically %2, against %3 in the training data.</source>
        <translation>%1 için tipik değer %2; eğitim verisinde %3 idi.</translation>
    </message>
    <message>
        <source>%1 has a new or rare value in %2 of the rows, against %3 in the training data.</source>
        <translation>%1 sütununda yeni ya da seyrek değer oranı %2; eğitim verisinde %3 idi.</translation>
    </message>
    <message>
        <source>%1 is “%4” in %2 of the rows, against %3 in the training data.</source>
        <translation>%1 sütununda “%4” oranı %2; eğitim verisinde %3 idi.</translation>
    </message>
    <message>
        <source>Too few people share the values of %1 to compare them.</source>
        <translation>%1 değerlerini paylaşan kişi sayısı karşılaştırmaya yetmiyor.</translation>
    </message>
    <message>
        <source>The average risk hardly moves with %1.</source>
        <translation>Ortalama risk %1 ile pek değişmiyor.</translation>
    </message>
    <message>
        <source>With all else unchanged, the average risk runs from %2 when %1 is %3 to %4 when it is %5.</source>
        <translation>Diğer her şey aynıyken ortalama risk, %1 değeri %3 olduğunda %2, %5 olduğunda %4 oluyor.</translation>
    </message>
    <message>
        <source>These are associations, not causes: they show what past leavers had in common, not what made them leave.</source>
        <translation>Bunlar neden değil, ilişkidir: geçmişte ayrılanların neden ayrıldığını değil, ortak yanlarını gösterir.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Herkes</translation>
    </message>
    <message>
        <source>%1 being blank raises it</source>
        <translation>%1 boş: artırıyor</translation>
    </message>
    <message>
        <source>%1 being blank lowers it</source>
        <translation>%1 boş: azaltıyor</translation>
    </message>
    <message>
        <source>A new value of %1 raises it</source>
        <translation>%1 yeni bir değer: artırıyor</translation>
    </message>
    <message>
        <source>A new value of %1 lowers it</source>
        <translation>%1 yeni bir değer: azaltıyor</translation>
    </message>
    <message>
        <source>%1 “%2” raises it</source>
        <translation>%1 “%2”: artırıyor</translation>
    </message>
    <message>
        <source>%1 “%2” lowers it</source>
        <translation>%1 “%2”: azaltıyor</translation>
    </message>
    <message>
        <source>%1 of %2 raises it</source>
        <translation>%1 %2: artırıyor</translation>
    </message>
    <message>
        <source>%1 of %2 lowers it</source>
        <translation>%1 %2: azaltıyor</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>boş</translation>
    </message>
    <message>
        <source>a new value</source>
        <translation>yeni bir değer</translation>
    </message>
    <message>
        <source>1 year</source>
        <translation>1 yıl</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 yıl</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1: %2 yerine %3</translation>
    </message>
    <message>
        <source>None of them has left, so there is nothing to compare yet.</source>
        <translation>Hiçbiri ayrılmadığı için henüz karşılaştırılacak bir şey yok.</translation>
    </message>
    <message>
        <source>Of them, %1 left; the model had flagged %2 of those.</source>
        <translation>Bunlardan %1 kişi ayrıldı; model onların %2 tanesini işaretlemişti.</translation>
    </message>
    <message>
        <source>%1 risk: %2 of %3 people left (%4).</source>
        <translation>%1 risk: %3 kişiden %2 kişi ayrıldı (%4).</translation>
    </message>
    <message>
        <source>A leaver had the higher risk than someone who stayed %1 of the time (AUC %2).</source>
        <translation>Ayrılan birinin riskinin kalan birininkinden yüksek çıkma sıklığı %1 (AUC %2).</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>Riskler</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>No model did better than chance on this data, so these figures say nothing about who will leave. Do not act on them.</source>
        <translation>Bu veride hiçbir model şanstan iyi olmadı; bu sayılar kimin ayrılacağı hakkında bir şey söylemez. Bunlara göre davranmayın.</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(boş)</translation>
    </message>
    <message>
        <source>Expected leavers and cost are a scenario, not a forecast: they assume that %1 of these people leave in a year and that each departure costs %2.</source>
        <translation>Beklenen ayrılma ve maliyet bir öngörü değil, senaryodur: bu kişilerin yılda %1 oranında ayrıldığı ve her ayrılmanın maliyetinin %2 olduğu varsayılır.</translation>
    </message>
    <message>
        <source>This file differs from the data that the model learned from, so its risks are less sure. Consider training again.</source>
        <translation>Bu dosya modelin öğrendiği veriden farklı; riskler daha belirsizdir. Yeniden eğitmeyi düşünün.</translation>
    </message>
    <message>
        <source>This file says what became of %1 people who were given a risk earlier.</source>
        <translation>Bu dosya, daha önce risk verilen %1 kişiye ne olduğunu gösteriyor.</translation>
    </message>
    <message>
        <source>This file gives the outcome for %1 people whom the study did not know.</source>
        <translation>Bu dosya, çalışmanın tanımadığı %1 kişinin ayrılıp ayrılmadığını gösteriyor.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All other columns</source>
        <translation>Diğer tüm sütunlar</translation>
    </message>
    <message>
        <source>%1: the risk would be %2.</source>
        <translation>%1; risk %2 olurdu.</translation>
    </message>
    <message>
        <source>The file says that this person has left.</source>
        <translation>Dosyaya göre bu kişi ayrılmış.</translation>
    </message>
    <message>
        <source>Their %1 raises it</source>
        <translation>%1: riski artırıyor</translation>
    </message>
    <message>
        <source>Their %1 lowers it</source>
        <translation>%1: riski azaltıyor</translation>
    </message>
    <message>
        <source>High %1 raises it</source>
        <translation>%1 yüksek: riski artırıyor</translation>
    </message>
    <message>
        <source>High %1 lowers it</source>
        <translation>%1 yüksek: riski azaltıyor</translation>
    </message>
    <message>
        <source>Low %1 raises it</source>
        <translation>%1 düşük: riski artırıyor</translation>
    </message>
    <message>
        <source>Low %1 lowers it</source>
        <translation>%1 düşük: riski azaltıyor</translation>
    </message>
    <message>
        <source>%1 of %2 is outside what the model has seen, so the risk is less sure.</source>
        <translation>%1 değeri (%2) modelin gördüğü aralığın dışında; bu yüzden risk daha belirsiz.</translation>
    </message>
    <message>
        <source>%1 is outside what the model has seen, so the risk is less sure.</source>
        <translation>%1 değeri modelin gördüğü aralığın dışında; bu yüzden risk daha belirsiz.</translation>
    </message>
    <message>
        <source>Groups of fewer than %1 people are combined with others, so that they cannot be worked out from the total.</source>
        <translation>%1 kişiden küçük gruplar, toplamdan hesaplanamasın diye başka gruplarla birleştirilir.</translation>
    </message>
    <message>
        <source>The company’s rate is %1. A risk is high from %2, raised from %3, and low below that.</source>
        <translation>Şirket oranı %1. Risk %2 ve üzerinde yüksek, %3 ve üzerinde orta, bunun altında düşüktür.</translation>
    </message>
    <message>
        <source>A risk is the chance that someone resigns within %1 months.</source>
        <translation>Risk, kişinin %1 ay içinde istifa etme olasılığıdır.</translation>
    </message>
    <message>
        <source>A risk is the chance that someone leaves within %1 months.</source>
        <translation>Risk, kişinin %1 ay içinde ayrılma olasılığıdır.</translation>
    </message>
    <message>
        <source>A risk is how much someone resembles the people who left during the period that your data covers. It describes the past: it is no forecast, and not a rate per year.</source>
        <translation>Risk, kişinin verinizin kapsadığı dönemde ayrılanlara ne kadar benzediğidir. Geçmişi anlatır: bir öngörü ya da yıllık oran değildir.</translation>
    </message>
    <message>
        <source>The number expected to leave within %1 months is the sum of a group’s risks.</source>
        <translation>%1 ay içinde ayrılması beklenen kişi sayısı, gruptaki risklerin toplamıdır.</translation>
    </message>
    <message>
        <source>The cost assumes that each departure costs %1.</source>
        <translation>Maliyet, her ayrılmanın %1 tuttuğu varsayımına dayanır.</translation>
    </message>
    <message>
        <source>%1 (their median is %2)</source>
        <translation>%1 (emsallerin ortancası: %2)</translation>
    </message>
    <message>
        <source>A new value counts from today: it replaces the latest one, and earlier values stay. Rises, changes and averages are worked out again.</source>
        <translation>Yeni değer bugünden itibaren geçerlidir: son değerin yerini alır, öncekiler değişmez. Zamlar, değişimler ve ortalamalar yeniden hesaplanır.</translation>
    </message>
    <message>
        <source>Not used by the model, so a change would not move the risk. %1</source>
        <translation>Modelde kullanılmaz; değişmesi riski etkilemez. %1</translation>
    </message>
    <message>
        <source>Risk of resigning within %1 months of %2</source>
        <translation>%2 tarihinden sonraki %1 ay içinde istifa riski</translation>
    </message>
    <message>
        <source>Risk of leaving within %1 months of %2</source>
        <translation>%2 tarihinden sonraki %1 ay içinde ayrılma riski</translation>
    </message>
    <message>
        <source>None of them has resigned, so there is nothing to compare yet.</source>
        <translation>Hiçbiri istifa etmediği için henüz karşılaştırılacak bir sonuç yok.</translation>
    </message>
    <message>
        <source>Of them, %1 resigned; the model had flagged %2 of those.</source>
        <translation>Bunlardan %1 kişi istifa etti; model bu kişilerden %2 kişiyi riskli bulmuştu.</translation>
    </message>
    <message>
        <source>%1 risk: %2 of %3 people resigned (%4).</source>
        <translation>%1 risk: %3 kişiden %2 kişi istifa etti (%4).</translation>
    </message>
    <message>
        <source>Someone who resigned had the higher risk than someone who did not %1 of the time (AUC %2).</source>
        <translation>İstifa eden birinin riskinin etmeyen birininkinden yüksek çıkma sıklığı %1 (AUC %2).</translation>
    </message>
    <message>
        <source>“%1” is about %2 times as large</source>
        <translation>“%1” yaklaşık %2 kat büyük</translation>
    </message>
    <message>
        <source>“%1” is about %2 times smaller</source>
        <translation>“%1” yaklaşık %2 kat küçük</translation>
    </message>
    <message>
        <source>This file seems to use other units than the study, such as yearly instead of monthly amounts: %1.</source>
        <translation>Bu dosyada çalışmadakinden farklı birimler (örneğin aylık yerine yıllık tutarlar) kullanılmış görünüyor: %1.</translation>
    </message>
    <message>
        <source>“%1” divided by %2</source>
        <translation>“%1” bölü %2</translation>
    </message>
    <message>
        <source>“%1” multiplied by %2</source>
        <translation>“%1” çarpı %2</translation>
    </message>
    <message>
        <source>The file has no column of numbers named “%1” to convert.</source>
        <translation>Dosyada dönüştürülecek “%1” adlı bir sayı sütunu yok.</translation>
    </message>
    <message>
        <source>This file says what became of %1 people who were given a risk on %2, over %3 of the forecast’s %4 months.</source>
        <translation>Bu dosya, %2 tarihinde riski hesaplanan %1 kişinin durumunu gösteriyor; %4 aylık öngörü süresinin %3 ayını kapsıyor.</translation>
    </message>
    <message>
        <source>By %1, the model expected about %2 of them to resign.</source>
        <translation>Model, %1 tarihine kadar bunlardan yaklaşık %2 kişinin istifa etmesini bekliyordu.</translation>
    </message>
    <message>
        <source>By %1, the model expected about %2 of them to leave.</source>
        <translation>Model, %1 tarihine kadar bunlardan yaklaşık %2 kişinin ayrılmasını bekliyordu.</translation>
    </message>
    <message>
        <source>The file lacks exit reasons or exit dates, so every exit is counted here, though the risks concern only some.</source>
        <translation>Dosyada ayrılma nedenleri ya da tarihleri olmadığı için burada bütün ayrılmalar sayılıyor; oysa riskler yalnızca bir bölümüyle ilgili.</translation>
    </message>
    <message>
        <source>Converted to the study’s unit: %1.</source>
        <translation>Çalışmadaki birime dönüştürüldü: %1.</translation>
    </message>
    <message>
        <source>People who were given a risk and whose outcome is not in this file: %1. They are not counted, though they may have left.</source>
        <translation>Riski hesaplandığı halde durumu bu dosyada bulunmayan kişi sayısı: %1. Ayrılmış olabilirler, ancak sayılmadılar.</translation>
    </message>
    <message>
        <source>This is not the latest row of a current employee, so it is not counted.</source>
        <translation>Bu, mevcut bir çalışanın son satırı olmadığı için sayılmaz.</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1 (%2 itibarıyla)</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>“%1” says that this person is due to leave. The risk does not take that into account.</source>
        <translation>“%1” sütununa göre bu kişi yakında ayrılacak. Risk bunu hesaba katmaz.</translation>
    </message>
</context>
<context>
    <name>RiskFigures</name>
    <message>
        <source>Loss of AUC when the column is shuffled</source>
        <translation>Sütun karıştırıldığında AUC kaybı</translation>
    </message>
    <message>
        <source>What the model leans on most</source>
        <translation>Model en çok neye dayanıyor</translation>
    </message>
    <message>
        <source>A longer bar means that the model does worse without that column. The thin line is the 95% interval; where it reaches zero, the bar is grey and may be chance.</source>
        <translation>Uzun çubuk, modelin o sütun olmadan daha kötü olduğunu gösterir. İnce çizgi yüzde 95 güven aralığıdır; sıfıra değdiği yerde çubuk gridir ve rastlantı olabilir.</translation>
    </message>
    <message>
        <source>Average risk</source>
        <translation>Ortalama risk</translation>
    </message>
    <message>
        <source>How risk moves with %1</source>
        <translation>Risk %1 ile nasıl değişiyor</translation>
    </message>
    <message>
        <source>Mean risk</source>
        <translation>Ortalama risk</translation>
    </message>
    <message>
        <source>Mean risk by %1: the highest groups</source>
        <translation>Ortalama risk: %1, en yüksek gruplar</translation>
    </message>
    <message>
        <source>Mean risk by %1</source>
        <translation>Ortalama risk: %1</translation>
    </message>
    <message>
        <source>Each bar is the mean risk of the people in one group.</source>
        <translation>Her çubuk, bir gruptaki kişilerin ortalama riskidir.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>This person</source>
        <translation>Bu kişi</translation>
    </message>
    <message>
        <source>What makes up this risk</source>
        <translation>Bu riski ne oluşturuyor</translation>
    </message>
    <message>
        <source>The baseline is the risk of a colleague with an average score. Each bar is one column&apos;s share of the way from there to this person&apos;s risk.</source>
        <translation>Başlangıç, ortalama skorlu bir çalışanın riskidir. Her çubuk, oradan bu kişinin riskine giden yolda bir sütunun payıdır.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Kişiler</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>İşaretlenen</translation>
    </message>
    <message>
        <source>Leavers (scenario)</source>
        <translation>Ayrılma (senaryo)</translation>
    </message>
    <message>
        <source>Cost (scenario)</source>
        <translation>Maliyet (senaryo)</translation>
    </message>
    <message>
        <source>Risk in %1 months</source>
        <translation>%1 aylık risk</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risk</translation>
    </message>
    <message>
        <source>Mean risk in %1 months</source>
        <translation>%1 aylık ortalama risk</translation>
    </message>
    <message>
        <source>Average risk in %1 months</source>
        <translation>%1 aylık ortalama risk</translation>
    </message>
    <message>
        <source>Expected to leave</source>
        <translation>Beklenen ayrılma</translation>
    </message>
    <message>
        <source>Expected cost</source>
        <translation>Beklenen maliyet</translation>
    </message>
</context>
<context>
    <name>Role</name>
    <message>
        <source>Number</source>
        <translation>Sayı</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiket kodlama</translation>
    </message>
    <message>
        <source>Ordinal</source>
        <translation>Sıralı kodlama</translation>
    </message>
    <message>
        <source>One-hot</source>
        <translation>One-hot kodlama</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>Kimlik</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Dışarıda</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>Blend of the models</source>
        <translation>Modellerin karışımı</translation>
    </message>
    <message>
        <source>The lists of settings for %1 make more than %2 combinations. Shorten them.</source>
        <translation>%1 için ayar listeleri %2 kombinasyondan fazlasını veriyor. Listeleri kısaltın.</translation>
    </message>
    <message>
        <source>Training ran away and gave no usable scores. Try gentler settings, such as a smaller learning rate.</source>
        <translation>Eğitim denetimden çıktı ve kullanılabilir skor vermedi. Daha küçük bir öğrenme oranı gibi daha yumuşak ayarlar deneyin.</translation>
    </message>
</context>
<context>
    <name>Segments</name>
    <message>
        <source>older</source>
        <translation>yaşça büyük</translation>
    </message>
    <message>
        <source>young</source>
        <translation>genç</translation>
    </message>
    <message>
        <source>long tenure</source>
        <translation>uzun kıdem</translation>
    </message>
    <message>
        <source>short tenure</source>
        <translation>kısa kıdem</translation>
    </message>
    <message>
        <source>high %1</source>
        <translation>yüksek %1</translation>
    </message>
    <message>
        <source>low %1</source>
        <translation>düşük %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: mostly %2</source>
        <translation>%1: çoğunlukla %2</translation>
    </message>
    <message>
        <source>close to the average</source>
        <translation>ortalamaya yakın</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Leaving is commonest in segment 1 (%1), where %2 left, and rarest in segment %3, where %4 did.</source>
        <translation>Ayrılma en sık 1. segmentte (%1) görülüyor: %2. En seyrek olduğu yer %3. segment: %4.</translation>
    </message>
    <message>
        <source>These segments shade into each other. Take them as a handy summary, not as kinds of people.</source>
        <translation>Bu segmentler iç içe geçiyor. Onları insan türleri değil, kullanışlı bir özet olarak görün.</translation>
    </message>
    <message>
        <source>There are fewer segments than you asked for, because none may have under %1 people.</source>
        <translation>Hiçbir segment %1 kişiden küçük olamayacağı için istediğinizden az segment var.</translation>
    </message>
    <message>
        <source>Only the first %1 of the %2 columns formed the segments.</source>
        <translation>Segmentler, %2 sütunun yalnızca ilk %1 tanesiyle oluşturuldu.</translation>
    </message>
    <message>
        <source>These people are too few or too alike to make segments of at least %1 people each.</source>
        <translation>Bu kişiler, her biri en az %1 kişilik segmentler oluşturamayacak kadar az ya da benzer.</translation>
    </message>
    <message>
        <source>Not used for the segments, because leavers’ amounts are those of earlier years: %1.</source>
        <translation>Ayrılanların tutarları önceki yıllara ait olduğu için segmentlerde kullanılmadı: %1.</translation>
    </message>
    <message>
        <source>The shares count everyone in the file who has left, for any reason and in any year. They are neither yearly rates nor forecasts.</source>
        <translation>Paylar, hangi nedenle ve hangi yıl olursa olsun dosyadaki bütün ayrılanları kapsar. Yıllık oran da öngörü de değildir.</translation>
    </message>
</context>
<context>
    <name>SourceRole</name>
    <message>
        <source>Staff list</source>
        <translation>Personel listesi</translation>
    </message>
    <message>
        <source>Leavers</source>
        <translation>Ayrılanlar</translation>
    </message>
    <message>
        <source>Staff on one date</source>
        <translation>Bir tarihteki personel</translation>
    </message>
    <message>
        <source>More about each person</source>
        <translation>Kişi başına ek bilgi</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geçmiş kayıtları</translation>
    </message>
    <message>
        <source>About managers or units</source>
        <translation>Yönetici ya da birim bilgisi</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Kullanılmıyor</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>“%1” is the same file as “%2”, so its %3 rows count only once.</source>
        <translation>“%1”, “%2” ile aynı dosya; bu yüzden %3 satırı yalnızca bir kez sayılır.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No column says who left, so the %1 people who are missing from all later periods count as leavers. “%2” is halfway to the first list without them.</source>
        <translation>Kimin ayrıldığını gösteren bir sütun yok; bu yüzden sonraki hiçbir dönemde görünmeyen %1 kişi ayrılmış sayılır. “%2”, kişinin son göründüğü listeyle sonraki listenin ortasındaki gündür.</translation>
    </message>
    <message>
        <source>At least one table must list the employees.</source>
        <translation>En az bir tablo çalışanları listelemelidir.</translation>
    </message>
    <message>
        <source>Staff lists are missing before “%1”: %2 between %3 and %4. Exits in that gap get a less exact date, and people who came and went in it are not seen.</source>
        <translation>“%1” öncesinde eksik personel listesi var: %3 ile %4 arasında %2 liste. Bu aralıktaki çıkışların tarihi daha belirsizdir; bu aralıkta girip çıkanlar ise görülmez.</translation>
    </message>
    <message>
        <source>“%1” lists the same people as another table (%2 rows, by “%3”) and has no date of its own, so it takes no part. If it is the staff on another day, put that date in its name or give it one.</source>
        <translation>“%1”, başka bir tabloyla aynı kişileri listeliyor (“%3” sütununa göre %2 satır) ve kendine ait bir tarihi yok; bu yüzden kullanılmıyor. Başka bir günün personel listesiyse tarihi adına yazın ya da belirtin.</translation>
    </message>
    <message>
        <source>Values of “%2” that have several different rows in “%1”: %3, such as on %4. %5</source>
        <translation>“%1” içinde birden çok farklı satırı olan “%2” değeri sayısı: %3 (örneğin %4). %5</translation>
    </message>
    <message>
        <source>The latest exit of each counts.</source>
        <translation>Her birinin son çıkışı sayılır.</translation>
    </message>
    <message>
        <source>They get blanks in its columns.</source>
        <translation>Bu kişiler için tablonun sütunları boş kalır.</translation>
    </message>
    <message>
        <source>Without a date the rows cannot be told apart, so the table takes no part. Choose its date column.</source>
        <translation>Tarih olmadan satırlar birbirinden ayırt edilemiyor; bu yüzden tablo kullanılmıyor. Tarih sütununu seçin.</translation>
    </message>
    <message>
        <source>Rows of “%1” without a key or a date: %2, such as %3. They take no part.</source>
        <translation>“%1” içinde anahtarı ya da tarihi olmayan satır sayısı: %2 (örneğin %3). Bu satırlar kullanılmaz.</translation>
    </message>
    <message>
        <source>The folder “%1” holds no CSV file or workbook.</source>
        <translation>“%1” klasöründe CSV dosyası ya da çalışma kitabı yok.</translation>
    </message>
    <message>
        <source>“%1” could not be read, and takes no part. %2</source>
        <translation>“%1” okunamadı ve kullanılmıyor. %2</translation>
    </message>
    <message>
        <source>“%1” takes no part: only %2 of the %3 values of its “%4” are found in “%5”. Choose its key, or check that both files number people alike.</source>
        <translation>“%1” kullanılmıyor: “%4” sütunundaki %3 değerden yalnızca %2 tanesi “%5” sütununda var. Anahtar sütunu seçin ya da iki dosyada kişilerin aynı biçimde numaralandığını kontrol edin.</translation>
    </message>
    <message>
        <source>Leavers in “%1” whose “%2” is in no staff list: %3, such as %4. They take no part.</source>
        <translation>“%1” içinde olup “%2” değeri hiçbir personel listesinde bulunmayan ayrılan sayısı: %3 (örneğin %4). Bu kişiler kullanılmaz.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” matches only %3 of the %4 employees. The others get blanks in its columns.</source>
        <translation>“%1” içindeki “%2”, %4 çalışandan yalnızca %3 kişiyle eşleşiyor. Diğerleri için tablonun sütunları boş kalır.</translation>
    </message>
    <message>
        <source>“%1” takes no part: none of its %2 columns holds employees’ IDs, or the managers, units or sites of the staff list. Choose its key.</source>
        <translation>“%1” kullanılmıyor: %2 sütunundan hiçbiri sicil numaralarını ya da personel listesindeki yönetici, birim veya lokasyonları içermiyor. Anahtar sütunu seçin.</translation>
    </message>
    <message>
        <source>In “%1”, both “%2” and “%3” match about %4 employees. “%2” was taken as the key; check that.</source>
        <translation>“%1” içinde hem “%2” hem “%3” yaklaşık %4 çalışanla eşleşiyor. Anahtar olarak “%2” alındı; lütfen kontrol edin.</translation>
    </message>
    <message>
        <source>“%1” has rows for %2 of the current staff and %3 of the leavers, so its blanks show who left. Export it for both.</source>
        <translation>“%1” içinde satırı olanların payı mevcut çalışanlarda %2, ayrılanlarda %3; bu yüzden boşlukları kimin ayrıldığını belli ediyor. Tabloyu iki grubu da kapsayacak biçimde alın.</translation>
    </message>
    <message>
        <source>Rows of the staff list whose “%2” several people share: %3, such as %4. It is not known whose rows “%1” holds, so they get blanks in its columns.</source>
        <translation>Personel listesinde “%2” değeri birden çok kişide aynı olan satır sayısı: %3 (örneğin %4). “%1” içindeki satırların kime ait olduğu bilinmediği için bu kişilerde tablonun sütunları boş kalır.</translation>
    </message>
</context>
<context>
    <name>Split</name>
    <message>
        <source>Nobody in the table has left, so there is nothing to learn from. The file needs both people who left and people who stayed.</source>
        <translation>Tabloda kimse ayrılmamış; öğrenilecek bir şey yok. Dosyada hem ayrılanlar hem kalanlar olmalıdır.</translation>
    </message>
    <message>
        <source>Everyone in the table has left, so there is nobody to compare them with. The file needs both people who left and people who stayed.</source>
        <translation>Tablodaki herkes ayrılmış; karşılaştırılacak kimse yok. Dosyada hem ayrılanlar hem kalanlar olmalıdır.</translation>
    </message>
    <message>
        <source>Too few leavers to train on: the training part has %1 and needs at least %2.</source>
        <translation>Eğitim için ayrılan sayısı çok az: eğitim kısmında %1 kişi var, en az %2 gerekir.</translation>
    </message>
    <message>
        <source>Too few stayers to train on: the training part has %1 and needs at least %2.</source>
        <translation>Eğitim için kalan sayısı çok az: eğitim kısmında %1 kişi var, en az %2 gerekir.</translation>
    </message>
    <message>
        <source>Too few leavers to test on: the test part has %1 and needs at least %2.</source>
        <translation>Test için ayrılan sayısı çok az: test kısmında %1 kişi var, en az %2 gerekir.</translation>
    </message>
    <message>
        <source>Too few stayers to test on: the test part has %1 and needs at least %2.</source>
        <translation>Test için kalan sayısı çok az: test kısmında %1 kişi var, en az %2 gerekir.</translation>
    </message>
    <message>
        <source>Too few leavers to learn from: the table has %1, and training and testing need at least %2.</source>
        <translation>Öğrenmek için ayrılan sayısı çok az: tabloda %1 kişi var; eğitim ve test için en az %2 gerekir.</translation>
    </message>
    <message>
        <source>Too few stayers to learn from: the table has %1, and training and testing need at least %2.</source>
        <translation>Öğrenmek için kalan sayısı çok az: tabloda %1 kişi var; eğitim ve test için en az %2 gerekir.</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Welcome</source>
        <translation>Hoş geldiniz</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Keşif</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Eğitim</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Sonuçlar</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Etkenler</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Kişiler</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Tahmin</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapor</translation>
    </message>
    <message>
        <source>Score a new file</source>
        <translation>Yeni dosya puanla</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Adillik</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ayrılma</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sütunlar</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Veri</translation>
    </message>
    <message>
        <source>Fewer columns</source>
        <translation>Daha az sütun</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmentler</translation>
    </message>
    <message>
        <source>More data?</source>
        <translation>Daha çok veri?</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>The new file has no column “%1”, which says who left.</source>
        <translation>Yeni dosyada, kimin ayrıldığını gösteren “%1” sütunu yok.</translation>
    </message>
    <message>
        <source>The study file is damaged and cannot be opened. Use a backup, or train again.</source>
        <translation>Çalışma dosyası bozuk ve açılamıyor. Bir yedek kullanın ya da yeniden eğitin.</translation>
    </message>
    <message>
        <source>This study was saved by a later version of Attrition Lab. Update the program to open it.</source>
        <translation>Bu çalışma Attrition Lab’in daha yeni bir sürümüyle kaydedilmiş. Açmak için programı güncelleyin.</translation>
    </message>
    <message>
        <source>The study %1 cannot be opened: %2</source>
        <translation>%1 çalışması açılamıyor: %2</translation>
    </message>
    <message>
        <source>%1 is not an Attrition Lab study.</source>
        <translation>%1 bir Attrition Lab çalışması değil.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>row %1</source>
        <translation>%1. kayıt</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1. satır</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>%2, %1. satır</translation>
    </message>
</context>
<context>
    <name>TemporalKind</name>
    <message>
        <source>Fixed</source>
        <translation>Sabit</translation>
    </message>
    <message>
        <source>From a date</source>
        <translation>Tarihten hesaplanır</translation>
    </message>
    <message>
        <source>Has a history</source>
        <translation>Geçmişi var</translation>
    </message>
    <message>
        <source>Latest value only</source>
        <translation>Yalnızca son değer</translation>
    </message>
    <message>
        <source>Changed by leaving</source>
        <translation>Ayrılınca değişir</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>No row has the value “test” in the column %1.</source>
        <translation>%1 sütununda değeri “test” olan satır yok.</translation>
    </message>
    <message>
        <source>No model could be trained. %1</source>
        <translation>Hiçbir model eğitilemedi. %1</translation>
    </message>
    <message>
        <source>The number of folds must be from %1 to %2.</source>
        <translation>Kat sayısı %1 ile %2 arasında olmalıdır.</translation>
    </message>
    <message>
        <source>The test share must be from %1 to %2.</source>
        <translation>Test payı %1 ile %2 arasında olmalıdır.</translation>
    </message>
    <message>
        <source>A column of test rows applies only to classification: a forecast is tested on its last period.</source>
        <translation>Test satırlarını belirten sütun yalnızca sınıflandırmada geçerlidir: öngörü, son dönemiyle sınanır.</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>%1 is one of its rare values</source>
        <translation>%1 seyrek değerlerinden biri</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is one of %2</source>
        <translation>%1 şunlardan biri: %2</translation>
    </message>
    <message>
        <source>%1 is blank</source>
        <translation>%1 boş</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 en çok %2</translation>
    </message>
    <message>
        <source>%1 is %2 or lower</source>
        <translation>%1: %2 ya da altı</translation>
    </message>
    <message>
        <source>%1 is at most about %2</source>
        <translation>%1 en çok yaklaşık %2</translation>
    </message>
    <message>
        <source>%1 is one of its lower values</source>
        <translation>%1 düşük değerlerden biri</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>%2 kişide %1 ayrılma</translation>
    </message>
    <message>
        <source>%1 resigned in %2 months</source>
        <translation>%2 ayda istifa: %1</translation>
    </message>
    <message>
        <source>%1 left in %2 months</source>
        <translation>%2 ayda ayrılma: %1</translation>
    </message>
</context>
<context>
    <name>TreePainter</name>
    <message>
        <source>yes</source>
        <translation>evet</translation>
    </message>
    <message>
        <source>no</source>
        <translation>hayır</translation>
    </message>
    <message>
        <source>The tree goes on from here.</source>
        <translation>Ağaç buradan sürüyor.</translation>
    </message>
</context>
<context>
    <name>Trees</name>
    <message>
        <source>AdaBoost</source>
        <translation>AdaBoost</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Karar ağacı</translation>
    </message>
    <message>
        <source>Gradient boosting</source>
        <translation>Gradyan artırma</translation>
    </message>
    <message>
        <source>Adds small decision trees one after another, each correcting the mistakes of those before it.</source>
        <translation>Her biri öncekilerin hatalarını düzelten küçük karar ağaçlarını art arda ekler.</translation>
    </message>
    <message>
        <source>Early stopping: no more trees are added once this many in a row have not helped on rows that were set aside. “none” grows them all.</source>
        <translation>Erken durdurma: art arda bu kadar ağaç, kenara konan satırlarda yarar sağlamazsa yeni ağaç eklenmez. “none” hepsini büyütür.</translation>
    </message>
    <message>
        <source>The share of the training rows set aside for early stopping.</source>
        <translation>Erken durdurma için ayrılan eğitim satırlarının payı.</translation>
    </message>
    <message>
        <source>To keep the forest small on so large a table, each tree learned from its own random draw of %1 of the %2 training rows (max_samples).</source>
        <translation>Böyle büyük bir tabloda ormanı küçük tutmak için her ağaç, %2 eğitim satırından rastgele çekilen %1 satırla öğrendi (max_samples).</translation>
    </message>
    <message>
        <source>With bootstrap off, every tree learns from every row, so max_samples has no effect and there is no out-of-bag score.</source>
        <translation>Bootstrap kapalıyken her ağaç her satırdan öğrenir; max_samples etkisizdir ve torba dışı skor yoktur.</translation>
    </message>
    <message>
        <source>Whether each tree learns from its own random draw of the rows.</source>
        <translation>Her ağacın, satırlardan kendi rastgele çekilişiyle öğrenip öğrenmeyeceği.</translation>
    </message>
    <message>
        <source>How many rows are drawn for each tree. A number with a decimal point is a share; “none” draws as many as there are, up to %1.</source>
        <translation>Her ağaç için çekilen satır sayısı. Ondalık noktalı sayı bir paydır; “none”, en çok %1 olmak üzere satır sayısı kadar çeker.</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Rastgele orman</translation>
    </message>
    <message>
        <source>The share of the columns, drawn at random, that each tree may ask about. Each value of a one-hot column counts as a column.</source>
        <translation>Her ağacın sorabileceği, rastgele çekilen sütunların payı. One-hot bir sütunun her değeri bir sütun sayılır.</translation>
    </message>
    <message>
        <source>Drops weak corrections altogether and trims the rest.</source>
        <translation>Zayıf düzeltmeleri tümüyle atar, kalanları kırpar.</translation>
    </message>
    <message>
        <source>A question is asked only if it improves the fit by at least this much.</source>
        <translation>Bir soru ancak uyumu en az bu kadar iyileştiriyorsa sorulur.</translation>
    </message>
    <message>
        <source>Extreme gradient boosting</source>
        <translation>Aşırı gradyan artırma</translation>
    </message>
    <message>
        <source>Adds decision trees one after another, like gradient boosting, and holds back corrections that rest on little evidence.</source>
        <translation>Gradyan artırma gibi karar ağaçlarını art arda ekler ve az kanıta dayanan düzeltmeleri dizginler.</translation>
    </message>
    <message>
        <source>How many trees are grown. More take longer.</source>
        <translation>Kaç ağaç büyütüleceği. Daha çok ağaç daha uzun sürer.</translation>
    </message>
    <message>
        <source>A group with fewer rows than this is not divided further. A number below 1 is a share of the training rows.</source>
        <translation>Bundan az satırı olan bir grup daha fazla bölünmez. 1’den küçük sayı, eğitim satırlarının payıdır.</translation>
    </message>
    <message>
        <source>The fewest rows that a question may leave on either side. A number below 1 is a share of the training rows.</source>
        <translation>Bir sorunun iki yanda bırakabileceği en az satır. 1’den küçük sayı, eğitim satırlarının payıdır.</translation>
    </message>
    <message>
        <source>How much of each tree&apos;s correction is applied. Smaller steps are steadier but need more trees.</source>
        <translation>Her ağacın düzeltmesinin ne kadarının uygulanacağı. Küçük adımlar daha kararlıdır, ama daha çok ağaç ister.</translation>
    </message>
    <message>
        <source>The share of the rows, drawn at random, that each tree learns from.</source>
        <translation>Her ağacın öğrendiği, rastgele çekilen satırların payı.</translation>
    </message>
    <message>
        <source>How many columns, drawn at random, are tried for each question. Each value of a one-hot column counts as a column. A number with a decimal point is a share, and “none” tries them all.</source>
        <translation>Her soru için rastgele çekilip denenen sütun sayısı. One-hot bir sütunun her değeri bir sütun sayılır. Ondalık noktalı sayı bir paydır; “none” hepsini dener.</translation>
    </message>
    <message>
        <source>The most final groups in a tree. The most useful questions are kept.</source>
        <translation>Bir ağaçtaki en çok son grup sayısı. En yararlı sorular tutulur.</translation>
    </message>
    <message>
        <source>Prunes the branches that gain less than this for each final group they add.</source>
        <translation>Ekledikleri her son grup için bundan az kazanç sağlayan dalları budar.</translation>
    </message>
    <message>
        <source>Sorts rows into groups by a series of yes-or-no questions that you can read for yourself.</source>
        <translation>Satırları, kendiniz de okuyabileceğiniz bir dizi evet-hayır sorusuyla gruplara ayırır.</translation>
    </message>
    <message>
        <source>Takes a vote among many simple rules, each made with extra attention to the rows that earlier rules got wrong.</source>
        <translation>Birçok basit kuralın oyuyla karar verir; her kural, öncekilerin yanıldığı satırlara daha çok ağırlık verilerek kurulur.</translation>
    </message>
    <message>
        <source>Also reports the out-of-bag accuracy: each training row is judged by the trees that did not draw it. It is too high if several rows share an ID.</source>
        <translation>Torba dışı doğruluğu da bildirir: her eğitim satırını, onu çekmeyen ağaçlar değerlendirir. Aynı kimlik birden çok satırda geçiyorsa olduğundan yüksek çıkar.</translation>
    </message>
    <message>
        <source>Averages many decision trees, each grown on its own random draw of rows and columns.</source>
        <translation>Her biri rastgele seçilmiş satır ve sütunlarla kurulan birçok karar ağacının ortalamasını alır.</translation>
    </message>
    <message>
        <source>Shrinks every correction, most of all those that rest on few rows.</source>
        <translation>Her düzeltmeyi, en çok da az sayıda satıra dayananları küçültür.</translation>
    </message>
    <message>
        <source>The least evidence that a question may leave on either side. A row counts as 0.25 at most, and less the surer the model is of it.</source>
        <translation>Bir sorunun iki yanda bırakabileceği en az kanıt. Bir satır en çok 0,25 sayılır; model o satırdan emin oldukça bu değer azalır.</translation>
    </message>
    <message>
        <source>The most questions that a tree asks about one row. Deeper trees find finer patterns, and also more coincidences.</source>
        <translation>Bir ağacın tek bir satır için en fazla kaç soru soracağı. Derin ağaçlar daha ince örüntüler, ama daha çok rastlantı da bulur.</translation>
    </message>
    <message>
        <source>How the mix of the two outcomes in a group is measured.</source>
        <translation>Bir grupta iki sonucun ne kadar karışık olduğunun nasıl ölçüleceği.</translation>
    </message>
    <message>
        <source>A question is asked only if it separates the two outcomes by at least this much.</source>
        <translation>Bir soru, ancak iki sonucu birbirinden en az bu kadar ayırıyorsa sorulur.</translation>
    </message>
</context>
<context>
    <name>Validation</name>
    <message>
        <source>No further check</source>
        <translation>Ek denetim yok</translation>
    </message>
    <message>
        <source>Cross-validation and the test part are enough for most tables.</source>
        <translation>Çoğu tablo için çapraz doğrulama ve test kısmı yeterlidir.</translation>
    </message>
    <message>
        <source>Plain holdout</source>
        <translation>Basit ayırma</translation>
    </message>
    <message>
        <source>One more random split into people to train on and people to test on.</source>
        <translation>Eğitilecek ve test edilecek kişiler olarak bir rastgele bölme daha.</translation>
    </message>
    <message>
        <source>Repeated k-fold</source>
        <translation>Tekrarlı k-kat</translation>
    </message>
    <message>
        <source>Cross-validation several times over, for a steadier figure.</source>
        <translation>Daha kararlı bir sayı için birkaç kez çapraz doğrulama.</translation>
    </message>
    <message>
        <source>Leave-one-out</source>
        <translation>Birini dışarıda bırakma</translation>
    </message>
    <message>
        <source>Each person is held out alone. For small tables, and slow.</source>
        <translation>Her kişi tek başına dışarıda tutulur. Küçük tablolar içindir ve yavaştır.</translation>
    </message>
    <message>
        <source>Out-of-bag bootstrap</source>
        <translation>Torba dışı bootstrap</translation>
    </message>
    <message>
        <source>Trains on random draws of people and tests on those not drawn. It errs low.</source>
        <translation>Rastgele çekilen kişilerle eğitir, çekilmeyenlerle test eder. Düşük tahmin etme eğilimindedir.</translation>
    </message>
    <message>
        <source>Latest period</source>
        <translation>Son dönem</translation>
    </message>
    <message>
        <source>Learns from the past and is tested on the latest records or hires.</source>
        <translation>Geçmişten öğrenir; en son kayıtlarla ya da işe girenlerle test edilir.</translation>
    </message>
    <message>
        <source>Most of these people had a say in choosing the columns, so these figures flatter.</source>
        <translation>Bu kişilerin çoğu sütun seçimini etkilediği için bu sayılar olduğundan iyi görünür.</translation>
    </message>
    <message>
        <source>Each model was fitted once more on a fresh random split, and scored on the %1 of people who were held out.</source>
        <translation>Her model yeni bir rastgele bölmeyle bir kez daha eğitildi ve dışarıda tutulan kişilerde (%1) puanlandı.</translation>
    </message>
    <message>
        <source>The people were dealt into %1 folds, each held out in turn. Number of deals: %2.</source>
        <translation>Kişiler, her biri sırayla dışarıda tutulan %1 kata dağıtıldı. Dağıtım sayısı: %2.</translation>
    </message>
    <message>
        <source>Each of the %1 people was held out alone, and scored by a fit on the others.</source>
        <translation>%1 kişinin her biri tek başına dışarıda tutuldu ve diğerleriyle eğitilen modelle puanlandı.</translation>
    </message>
    <message>
        <source>People were drawn with replacement to train on, and those not drawn were scored. Number of draws: %1.</source>
        <translation>Eğitim için kişiler yerine koyarak çekildi; çekilmeyenler puanlandı. Çekiliş sayısı: %1.</translation>
    </message>
    <message>
        <source>The models learned from rows whose “%1” is before %2, and were scored on other people’s rows from that day on.</source>
        <translation>Modeller “%1” değeri %2 öncesinde olan satırlardan öğrendi ve başka kişilerin o günden sonraki satırlarıyla puanlandı.</translation>
    </message>
    <message>
        <source>No date in “%1” has at least %2 leavers and %2 stayers both before and after it, so the latest period cannot be tested.</source>
        <translation>“%1” sütununda hem öncesinde hem sonrasında en az %2 ayrılan ve %2 kalan bulunan bir tarih yok; son dönem test edilemez.</translation>
    </message>
    <message>
        <source>Leave-one-out is for tables of up to %1 people, and this one has %2. Use repeated k-fold instead.</source>
        <translation>Birini dışarıda bırakma en çok %1 kişilik tablolar içindir; bunda %2 kişi var. Bunun yerine tekrarlı k-kat kullanın.</translation>
    </message>
    <message>
        <source>Testing on the latest period needs a record date or a hire date, and the table has neither.</source>
        <translation>Son dönemde test için kayıt tarihi ya da işe giriş tarihi gerekir; tabloda ikisi de yok.</translation>
    </message>
    <message>
        <source>The latest hires have had little time to leave and all have short tenure, so this is a harsh test, above all of accuracy and F1.</source>
        <translation>En son işe girenlerin ayrılmak için az zamanı oldu ve hepsinin kıdemi kısa; bu, özellikle doğruluk ve F1 için zor bir testtir.</translation>
    </message>
    <message>
        <source>To save time, a sample of %1 rows was used.</source>
        <translation>Zaman kazanmak için %1 satırlık bir örneklem kullanıldı.</translation>
    </message>
    <message>
        <source>%1 Every fit learned only from exits up to %2, and was scored on the %3 months that followed.</source>
        <translation>%1 Her model yalnızca %2 tarihine kadarki ayrılmalardan öğrendi ve izleyen %3 ay üzerinde sınandı.</translation>
    </message>
    <message>
        <source>The people were dealt into %1 folds, each held out in turn.</source>
        <translation>Kişiler, her biri sırayla dışarıda tutulan %1 parçaya dağıtıldı.</translation>
    </message>
    <message>
        <source>“%1” would have to learn from the very months that it tests, because these dates allow no back-test. Choose a shorter horizon, or no further check.</source>
        <translation>Bu tarihler geriye dönük sınamaya yetmediği için “%1”, sınadığı aylardan öğrenmek zorunda kalırdı. Daha kısa bir öngörü süresi ya da “Ek denetim yok” seçin.</translation>
    </message>
    <message>
        <source>“%1” does not apply to a forecast: leaving out one person would only repeat the back-test. Use repeated k-fold instead.</source>
        <translation>“%1” öngörüye uygun değil: tek kişiyi dışarıda tutmak yalnızca geriye dönük sınamayı tekrarlar. Bunun yerine tekrarlı k-kat kullanın.</translation>
    </message>
</context>
<context>
    <name>ValidationTab</name>
    <message>
        <source>%1: AUC %2 for %3.</source>
        <translation>%1: %3 için AUC %2.</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>At a cut-off of %1 it flags nobody in the test.</source>
        <translation>%1 eşiğinde testte kimseyi işaretlemiyor.</translation>
    </message>
    <message>
        <source>Of 100 people who left it finds %1; of 100 it flags, %2 left.</source>
        <translation>Ayrılan her 100 kişiden %1 tanesini buluyor; işaretlediği her 100 kişiden %2 tanesi ayrılmış.</translation>
    </message>
    <message>
        <source>A cut-off of %1 flags almost nobody, and so misses most leavers. A lower one finds more of them.</source>
        <translation>%1 eşiği neredeyse kimseyi işaretlemiyor ve ayrılanların çoğunu kaçırıyor. Daha düşük bir eşik daha çoğunu bulur.</translation>
    </message>
    <message>
        <source>Scores this close to perfect are rare for real people. Check that no column was filled in or changed after someone left.</source>
        <translation>Gerçek kişilerde kusursuza bu kadar yakın skorlar seyrektir. Hiçbir sütunun kişi ayrıldıktan sonra doldurulmadığından ya da değişmediğinden emin olun.</translation>
    </message>
    <message>
        <source>With this many people, it cannot be told apart from: %1.</source>
        <translation>Bu kadar kişiyle şu modellerden ayırt edilemiyor: %1.</translation>
    </message>
    <message>
        <source>It is right about %1 of people. Guessing that everyone stays is right about %2, and finds no leaver.</source>
        <translation>Kişileri %1 oranında doğru biliyor. Herkesin kalacağı tahmini %2 oranında doğrudur ve hiçbir ayrılanı bulmaz.</translation>
    </message>
    <message>
        <source>No model does better than chance, so none is recommended.</source>
        <translation>Hiçbir model şanstan iyi değil; bu yüzden hiçbiri önerilmiyor.</translation>
    </message>
    <message>
        <source>These columns do not tell leavers from stayers, or there are too few people to show it. Do not act on these risks.</source>
        <translation>Bu sütunlar ayrılanları kalanlardan ayırmıyor ya da bunu göstermeye yetecek kadar kişi yok. Bu risklere göre davranmayın.</translation>
    </message>
    <message>
        <source>%1 is recommended.</source>
        <translation>Önerilen model: %1.</translation>
    </message>
    <message>
        <source>%1 could not be trained. %2</source>
        <translation>%1 eğitilemedi. %2</translation>
    </message>
    <message>
        <source>No model tells who will leave better than chance, so none is recommended.</source>
        <translation>Hiçbir model kimin ayrılacağını şanstan daha iyi öngöremiyor; bu yüzden önerilen bir model yok.</translation>
    </message>
    <message>
        <source>At this cut-off the test flags nobody.</source>
        <translation>Bu eşikle sınamada kimse riskli bulunmuyor.</translation>
    </message>
    <message>
        <source>Tested on people whom it had not seen, this method flagged %1 cases.</source>
        <translation>Daha önce görmediği kişilerle sınandığında bu yöntem %1 durumu riskli buldu.</translation>
    </message>
    <message>
        <source>A year ago this method would have flagged %1 people.</source>
        <translation>Bu yöntem bir yıl önce %1 kişiyi riskli bulurdu.</translation>
    </message>
    <message>
        <source>%1 months ago this method would have flagged %2 people.</source>
        <translation>Bu yöntem %1 ay önce %2 kişiyi riskli bulurdu.</translation>
    </message>
    <message>
        <source>%1 %2 resigned: %3 times the company’s rate.</source>
        <translation>%1 Bunlardan %2 kişi istifa etti: şirket oranının %3 katı.</translation>
    </message>
    <message>
        <source>%1 %2 left: %3 times the company’s rate.</source>
        <translation>%1 Bunlardan %2 kişi ayrıldı: şirket oranının %3 katı.</translation>
    </message>
    <message>
        <source>In the next %1 months expect %2 to %3 resignations.</source>
        <translation>Önümüzdeki %1 ayda %2 ile %3 arasında istifa bekleyin.</translation>
    </message>
    <message>
        <source>In the next %1 months expect %2 to %3 exits.</source>
        <translation>Önümüzdeki %1 ayda %2 ile %3 arasında çıkış bekleyin.</translation>
    </message>
    <message>
        <source>%1 That follows from the company’s past rate alone.</source>
        <translation>%1 Bu sayı yalnızca şirketin geçmiş oranına dayanır.</translation>
    </message>
    <message>
        <source>Every score here is optimistic: the models use a column that was not known at the dates they learned from.</source>
        <translation>Buradaki tüm sonuçlar iyimserdir: modeller, öğrendikleri tarihlerde bilinmeyen bir sütunu kullanıyor.</translation>
    </message>
    <message>
        <source>Who will resign within %1 months of %2?</source>
        <translation>%2 tarihinden sonraki %1 ay içinde kimler istifa edecek?</translation>
    </message>
    <message>
        <source>Who will leave within %1 months of %2?</source>
        <translation>%2 tarihinden sonraki %1 ay içinde kimler ayrılacak?</translation>
    </message>
    <message>
        <source>Who will leave for one of the selected reasons within %1 months of %2?</source>
        <translation>%2 tarihinden sonraki %1 ay içinde kimler seçilen nedenlerden biriyle ayrılacak?</translation>
    </message>
    <message>
        <source>The scores come from a back-test: each model ranked the staff of %1 from what was known then, and is judged by the exits up to %2.</source>
        <translation>Skorlar geriye dönük sınamadan gelir: her model %1 tarihindeki çalışanları o günün bilgisiyle sıraladı; sonuç, %2 tarihine kadarki ayrılmalarla karşılaştırıldı.</translation>
    </message>
    <message>
        <source>The data allow no back-test, so the scores come from past dates of employees whom the models never saw.</source>
        <translation>Veriler geriye dönük sınamaya yetmediği için skorlar, modellerin hiç görmediği çalışanların geçmiş tarihlerdeki durumundan gelir.</translation>
    </message>
    <message>
        <source>These columns do not show who will leave, or there are too few exits to show it. Do not act on anyone’s risk.</source>
        <translation>Bu sütunlar kimin ayrılacağını göstermiyor ya da bunu gösterecek kadar ayrılma yok. Kişilerin risklerine göre hareket etmeyin.</translation>
    </message>
</context>
<context>
    <name>WorkforceFigures</name>
    <message>
        <source>Headcount by outcome</source>
        <translation>Duruma göre kişi sayısı</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Kişiler</translation>
    </message>
    <message>
        <source>Of %1 people, %2 left (%3) and %4 stayed.</source>
        <translation>%1 kişiden %2 kişi ayrıldı (%3), %4 kişi kaldı.</translation>
    </message>
    <message>
        <source>Share who left</source>
        <translation>Ayrılanların payı</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Herkes</translation>
    </message>
    <message>
        <source>People by %1</source>
        <translation>Kişi sayısı: %1</translation>
    </message>
    <message>
        <source>How many stayed and how many left in each group.</source>
        <translation>Her grupta kaç kişinin kaldığı ve kaç kişinin ayrıldığı.</translation>
    </message>
    <message>
        <source>Which columns move together</source>
        <translation>Hangi sütunlar birlikte değişiyor</translation>
    </message>
    <message>
        <source>Near 1, two columns rise together; near −1, one falls as the other rises. Shown are the numbers and ordered columns that go most with leaving.</source>
        <translation>1’e yakınsa iki sütun birlikte artar; −1’e yakınsa biri artarken öteki azalır. Ayrılmayla en çok ilişkili sayısal ve sıralı sütunlar gösteriliyor.</translation>
    </message>
    <message>
        <source>Years of tenure</source>
        <translation>Kıdem yılı</translation>
    </message>
    <message>
        <source>Still employed</source>
        <translation>Hâlâ çalışanlar</translation>
    </message>
    <message>
        <source>Who is still employed, by %1</source>
        <translation>Kimler hâlâ çalışıyor: %1</translation>
    </message>
    <message>
        <source>Who is still employed</source>
        <translation>Kimler hâlâ çalışıyor</translation>
    </message>
    <message>
        <source>A Kaplan–Meier curve: of those who join, the share still employed after each year. It is too hopeful if the file lacks earlier leavers.</source>
        <translation>Kaplan–Meier eğrisi: işe girenlerden her yılın sonunda hâlâ çalışanların payı. Dosyada eski ayrılanlar yoksa fazla iyimserdir.</translation>
    </message>
    <message>
        <source>%1 (the models see it)</source>
        <translation>%1 (modeller görüyor)</translation>
    </message>
    <message>
        <source>%1 (hidden from the models)</source>
        <translation>%1 (modellerden gizli)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grup</translation>
    </message>
    <message>
        <source>Flag rate</source>
        <translation>İşaretlenme oranı</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Oran</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Duyarlılık</translation>
    </message>
    <message>
        <source>Mean risk</source>
        <translation>Ortalama risk</translation>
    </message>
    <message>
        <source>Really left</source>
        <translation>Gerçekte ayrılan</translation>
    </message>
    <message>
        <source>People are grouped by their latest row.</source>
        <translation>Kişiler son satırlarına göre gruplanır.</translation>
    </message>
    <message>
        <source>Everyone in the group, whether they left or stayed.</source>
        <translation>Ayrılmış ya da kalmış, gruptaki herkes.</translation>
    </message>
    <message>
        <source>The share of the group&apos;s current employees who are flagged at the cut-off.</source>
        <translation>Grubun mevcut çalışanlarından eşiğe göre işaretlenenlerin payı.</translation>
    </message>
    <message>
        <source>The group&apos;s flag rate divided by that of the most flagged group. Under four-fifths (0.80) is worth a look.</source>
        <translation>Grubun işaretlenme oranının, en çok işaretlenen grubunkine bölümü. Beşte dördün (0,80) altı bakmaya değer.</translation>
    </message>
    <message>
        <source>Of the group&apos;s leavers, the share whom the model flags.</source>
        <translation>Grubun ayrılanlarından modelin işaretlediklerinin payı.</translation>
    </message>
    <message>
        <source>The mean risk in the group. In a well calibrated model it is close to the share who really left.</source>
        <translation>Gruptaki ortalama risk. İyi kalibre edilmiş bir modelde gerçekte ayrılanların payına yakındır.</translation>
    </message>
    <message>
        <source>The share of the group&apos;s rows that say “left”.</source>
        <translation>Grubun satırlarından “ayrıldı” diyenlerin payı.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 / %3)</translation>
    </message>
    <message>
        <source>%1, look</source>
        <translation>%1, bakın</translation>
    </message>
    <message>
        <source>Groups of fewer than %1 people are combined with others.</source>
        <translation>%1 kişiden küçük gruplar başka gruplarla birleştirilir.</translation>
    </message>
    <message>
        <source>Share who left, by %1</source>
        <translation>Ayrılanların payı: %1</translation>
    </message>
    <message>
        <source>The share of each group in the file who have left, over all the years that it covers. The whiskers are 95% intervals.</source>
        <translation>Dosyanın kapsadığı bütün yıllarda her gruptan ayrılanların payı. İnce çizgiler yüzde 95’lik güven aralıklarıdır.</translation>
    </message>
    <message>
        <source>Flag rates are those of today’s employees. The last three columns come from the back-test from %1.</source>
        <translation>Riskli bulunma oranları bugünkü çalışanlara aittir. Son üç sütun, %1 tarihli geriye dönük sınamadan gelir.</translation>
    </message>
    <message>
        <source>Flag rates are those of today’s employees. The last three columns come from the test.</source>
        <translation>Riskli bulunma oranları bugünkü çalışanlara aittir. Son üç sütun testten gelir.</translation>
    </message>
    <message>
        <source>Of the group’s people in the test, the share who had an exit of the forecast kind within %1 months.</source>
        <translation>Grubun sınamadaki çalışanlarından, %1 ay içinde öngörülen türde ayrılanların payı.</translation>
    </message>
    <message>
        <source>The group’s current employees.</source>
        <translation>Grubun mevcut çalışanları.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::charts::ChartView</name>
    <message>
        <source>Copy chart</source>
        <translation>Grafiği kopyala</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>PNG olarak kaydet…</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG resmi (*.png)</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>SVG olarak kaydet…</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG çizimi (*.svg)</translation>
    </message>
    <message>
        <source>Copy or save this chart</source>
        <translation>Bu grafiği kopyala ya da kaydet</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Grafiği kaydet</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>grafik</translation>
    </message>
    <message>
        <source>The chart was not saved.</source>
        <translation>Grafik kaydedilmedi.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::common::SaveFileDialog</name>
    <message>
        <source>Password:</source>
        <translation>Parola:</translation>
    </message>
    <message>
        <source>Optional. A forgotten password cannot be recovered.</source>
        <translation>İsteğe bağlı. Unutulan parola kurtarılamaz.</translation>
    </message>
    <message>
        <source>Repeat it:</source>
        <translation>Parola (tekrar):</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>İki parola aynı değil.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::CandidatesTab</name>
    <message>
        <source>Candidates tried</source>
        <translation>Denenen adaylar</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Kat sayısı</translation>
    </message>
    <message>
        <source>The chosen one comes first. Scores are from cross-validation on the training rows; a candidate with fewer folds fell behind and was dropped early.</source>
        <translation>Seçilen aday en üsttedir. Skorlar eğitim satırlarındaki çapraz doğrulamadan gelir; kat sayısı az olan aday geride kalmış ve erken elenmiştir.</translation>
    </message>
    <message>
        <source>No other settings were tried for this model.</source>
        <translation>Bu model için başka ayar denenmedi.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ColumnDetails</name>
    <message>
        <source>Number: an amount, where more and less have a meaning.</source>
        <translation>Sayı: azın ve çoğun anlam taşıdığı bir miktar.</translation>
    </message>
    <message>
        <source>Label: each value gets a number of its own. Best for two values.</source>
        <translation>Etiket kodlama: her değer kendi sayısını alır. İki değer için en uygunudur.</translation>
    </message>
    <message>
        <source>Ordinal: categories that run from low to high, in the order that you give.</source>
        <translation>Sıralı kodlama: verdiğiniz sırayla düşükten yükseğe giden kategoriler.</translation>
    </message>
    <message>
        <source>One-hot: categories with no order. Each becomes a yes-or-no question.</source>
        <translation>One-hot kodlama: sırası olmayan kategoriler. Her biri bir evet-hayır sorusu olur.</translation>
    </message>
    <message>
        <source>Date: the models see the years since it.</source>
        <translation>Tarih: modeller üzerinden geçen yılı görür.</translation>
    </message>
    <message>
        <source>ID: it tells people apart, and the models do not see it.</source>
        <translation>Kimlik: kişileri ayırt eder; modeller görmez.</translation>
    </message>
    <message>
        <source>Left out: the models do not see it.</source>
        <translation>Dışarıda: modeller görmez.</translation>
    </message>
    <message>
        <source>From %1 to %2 · Blank: %3</source>
        <translation>%1 – %2 · Boş: %3</translation>
    </message>
    <message>
        <source>Different values: %1 · Blank: %2</source>
        <translation>Farklı değer: %1 · Boş: %2</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>Kullanım</translation>
    </message>
    <message>
        <source>Audit only</source>
        <translation>Yalnızca denetim</translation>
    </message>
    <message>
        <source>Back to the proposal</source>
        <translation>Öneriye dön</translation>
    </message>
    <message>
        <source>Charted and used to check fairness, but hidden from the models.</source>
        <translation>Grafiklerde ve adillik denetiminde kullanılır, modellerden gizlenir.</translation>
    </message>
    <message>
        <source>It was the same at earlier dates, so the forecast uses it.</source>
        <translation>Geçmiş tarihlerde de aynıydı; öngörüde kullanılır.</translation>
    </message>
    <message>
        <source>The forecast works it out again for each earlier date.</source>
        <translation>Öngörüde geçmişteki her tarih için yeniden hesaplanır.</translation>
    </message>
    <message>
        <source>The forecast uses the value that was known at each earlier date.</source>
        <translation>Öngörüde geçmişteki her tarihte bilinen değer kullanılır.</translation>
    </message>
    <message>
        <source>It changes, and its earlier values are unknown, so the forecast leaves it out.</source>
        <translation>Zamanla değişir ve eski değerleri bilinmiyor; öngörüde kullanılmaz.</translation>
    </message>
    <message>
        <source>Leaving changes it, so the forecast leaves it out.</source>
        <translation>Ayrılınca değişir; öngörüde kullanılmaz.</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Zaman içinde</translation>
    </message>
    <message>
        <source>While this column is used, every score is optimistic.</source>
        <translation>Bu sütun kullanıldığı sürece bütün skorlar iyimserdir.</translation>
    </message>
    <message>
        <source>Over time: %1</source>
        <translation>Zaman içinde: %1</translation>
    </message>
    <message>
        <source>It was proposed as “%1”. %2</source>
        <translation>Önerilen tür: “%1”. %2</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ColumnMappingSection</name>
    <message>
        <source>Columns: %L1 matched by name, %L2 under another name, %L3 only in this table</source>
        <translation>Sütunlar: %L1 aynı adla, %L2 başka adla eşleşti; %L3 sütun yalnızca bu tabloda</translation>
    </message>
    <message>
        <source>(a column of its own)</source>
        <translation>(ayrı bir sütun)</translation>
    </message>
    <message>
        <source>Columns of this table</source>
        <translation>Bu tablonun sütunları</translation>
    </message>
    <message>
        <source>In this table</source>
        <translation>Bu tabloda</translation>
    </message>
    <message>
        <source>In the combined table</source>
        <translation>Birleşik tabloda</translation>
    </message>
    <message>
        <source>“%1” is the same as:</source>
        <translation>“%1” sütununun karşılığı:</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ColumnModel</name>
    <message>
        <source>Column</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Sample values</source>
        <translation>Örnek değerler</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>Kullanım</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Neden</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Zaman içinde</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ColumnsPage</name>
    <message>
        <source>Columns</source>
        <translation>Sütunlar</translation>
    </message>
    <message>
        <source>The models learn from the ticked columns. Every choice is made for you, and you can change it.</source>
        <translation>Modeller işaretli sütunlardan öğrenir. Her seçim sizin için yapıldı; değiştirebilirsiniz.</translation>
    </message>
    <message>
        <source>Checking the columns again…</source>
        <translation>Sütunlar yeniden denetleniyor…</translation>
    </message>
    <message>
        <source>Find a column</source>
        <translation>Sütun bul</translation>
    </message>
    <message>
        <source>Used: %1 of %2</source>
        <translation>Kullanılan: %1 / %2</translation>
    </message>
    <message>
        <source>Mend the problem shown under the list.</source>
        <translation>Listenin altında belirtilen sorunu giderin.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::CutoffCard</name>
    <message>
        <source>Best F1</source>
        <translation>En iyi F1</translation>
    </message>
    <message>
        <source>Top people</source>
        <translation>İlk N kişi</translation>
    </message>
    <message>
        <source>Least cost</source>
        <translation>En az maliyet</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Eşik</translation>
    </message>
    <message>
        <source>Cut-off, in per cent</source>
        <translation>Eşik, yüzde olarak</translation>
    </message>
    <message>
        <source>A person is flagged when their risk is at least this. A lower cut-off finds more of the leavers and raises more false alarms.</source>
        <translation>Riski en az bu kadar olan kişi işaretlenir. Düşük eşik daha çok ayrılanı bulur ve daha çok yanlış alarm verir.</translation>
    </message>
    <message>
        <source>The cut-off that best balances finding leavers against false alarms.</source>
        <translation>Ayrılanları bulmakla yanlış alarmları en iyi dengeleyen eşik.</translation>
    </message>
    <message>
        <source>Flags as many current employees as you can talk to, highest risk first.</source>
        <translation>En riskliden başlayarak, görüşebileceğiniz kadar mevcut çalışanı işaretler.</translation>
    </message>
    <message>
        <source>The cut-off at which departures and interventions together cost least.</source>
        <translation>Ayrılmalarla müdahalelerin toplam maliyetinin en az olduğu eşik.</translation>
    </message>
    <message>
        <source>Current employees we can talk to</source>
        <translation>Görüşebileceğimiz çalışan sayısı</translation>
    </message>
    <message>
        <source>A departure costs</source>
        <translation>Bir ayrılmanın maliyeti</translation>
    </message>
    <message>
        <source>An intervention costs</source>
        <translation>Bir müdahalenin maliyeti</translation>
    </message>
    <message>
        <source>Leavers it keeps, of 100</source>
        <translation>100 ayrılandan kaçını tutar</translation>
    </message>
    <message>
        <source>Cut-off %1</source>
        <translation>Eşik %1</translation>
    </message>
    <message>
        <source>Top tenth</source>
        <translation>İlk onda bir</translation>
    </message>
    <message>
        <source>Flags the tenth of the employees who are at highest risk. Equal risks are flagged together, so the share can differ.</source>
        <translation>Riski en yüksek onda birlik dilimi riskli sayar. Riski eşit olanlar birlikte sayıldığından pay değişebilir.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::DataCleaningCard</name>
    <message>
        <source>Row</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Hücre</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Neden</translation>
    </message>
    <message>
        <source>Gaps and mistakes</source>
        <translation>Boşluklar ve hatalar</translation>
    </message>
    <message>
        <source>Missing numbers</source>
        <translation>Eksik sayılar</translation>
    </message>
    <message>
        <source>Treat impossible ages and tenures as missing</source>
        <translation>Olanaksız yaş ve kıdemleri eksik say</translation>
    </message>
    <message>
        <source>Impossible cells</source>
        <translation>Olanaksız hücreler</translation>
    </message>
    <message>
        <source>Fill with the mean</source>
        <translation>Ortalama ile doldur</translation>
    </message>
    <message>
        <source>Fill with the median</source>
        <translation>Ortanca ile doldur</translation>
    </message>
    <message>
        <source>Drop the row</source>
        <translation>Satırı at</translation>
    </message>
    <message>
        <source>The mean is the average, and the median the middle value. Both come from the training rows alone. A blank category counts as a value of its own.</source>
        <translation>Ortalama değerlerin ortalaması, ortanca ise ortadaki değerdir. İkisi de yalnızca eğitim satırlarından gelir. Boş bir kategori ayrı bir değer sayılır.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::DataPage</name>
    <message>
        <source>Data</source>
        <translation>Veri</translation>
    </message>
    <message>
        <source>No staff file is open yet</source>
        <translation>Henüz bir personel dosyası açılmadı</translation>
    </message>
    <message>
        <source>Wait until the file has been read.</source>
        <translation>Dosya okunana kadar bekleyin.</translation>
    </message>
    <message>
        <source>Check that this looks like your staff list: people in rows, and every letter, number and date as it should be.</source>
        <translation>Bunun personel listenize benzediğini denetleyin: satırlarda kişiler; her harf, sayı ve tarih olması gerektiği gibi.</translation>
    </message>
    <message>
        <source>Open the list of your employees, past and present.</source>
        <translation>Eski ve mevcut çalışanlarınızın listesini açın.</translation>
    </message>
    <message>
        <source>“%1” could not be read, so the table below stays open. %2</source>
        <translation>“%1” okunamadı; aşağıdaki tablo açık kalıyor. %2</translation>
    </message>
    <message>
        <source>“%1” could not be read. %2</source>
        <translation>“%1” okunamadı. %2</translation>
    </message>
    <message>
        <source>Go on without that row</source>
        <translation>O satır olmadan sürdür</translation>
    </message>
    <message>
        <source>Go on without those rows</source>
        <translation>O satırlar olmadan sürdür</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dosya ekle…</translation>
    </message>
    <message>
        <source>Open other files…</source>
        <translation>Başka dosya aç…</translation>
    </message>
    <message>
        <source>Add a list of leavers, earlier staff lists, or a history of pay, reviews, surveys or hours. You can also drop them on this page.</source>
        <translation>Ayrılanlar listesi, önceki personel listeleri ya da ücret, performans, anket veya mesai geçmişi ekleyin. Dosyaları bu sayfaya da sürükleyebilirsiniz.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Önizleme</translation>
    </message>
    <message>
        <source>Excel or CSV: a list of those who stayed and those who left, and any pay, review or survey history. You can also drop them on this window.</source>
        <translation>Excel ya da CSV: kalanların ve ayrılanların listesi; varsa ücret, performans ve anket geçmişi. Dosyaları bu pencereye de sürükleyebilirsiniz.</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Dosya aç…</translation>
    </message>
    <message>
        <source>These tables were combined into one. Check what each holds, and that it matches your employees.</source>
        <translation>Bu tablolar birleştirildi. Her birinin içeriğini ve çalışanlarınızla eşleştiğini denetleyin.</translation>
    </message>
    <message>
        <source>Tables (%L1)</source>
        <translation>Tablolar (%L1)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yeniden dene</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Değişiklik yapılmadı. %1</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::DateField</name>
    <message>
        <source>Back to the date found in the file</source>
        <translation>Dosyadan bulunan tarihe dön</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::DriversPage</name>
    <message>
        <source>Drivers</source>
        <translation>Etkenler</translation>
    </message>
    <message>
        <source>Which facts about people go most with leaving, and in which direction.</source>
        <translation>Kişilerle ilgili hangi bilgilerin, hangi yönde ayrılmayla en çok ilişkili olduğu.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Trying the model without each column in turn…</source>
        <translation>Model sırayla her sütun olmadan deneniyor…</translation>
    </message>
    <message>
        <source>The drivers have not been worked out.</source>
        <translation>Etkenler hesaplanmadı.</translation>
    </message>
    <message>
        <source>Work them out</source>
        <translation>Hesapla</translation>
    </message>
    <message>
        <source>AUC is how often a leaver gets a higher risk than someone who stayed. Shuffling a column among people takes its information away, so AUC falls as far as the model relied on it. Columns that say the same thing share their importance.</source>
        <translation>AUC, ayrılan birinin kalan birinden ne sıklıkla daha yüksek risk aldığıdır. Bir sütunu kişiler arasında karıştırmak bilgisini yok eder; AUC de model ona ne kadar dayanıyorsa o kadar düşer. Aynı şeyi söyleyen sütunlar önemi paylaşır.</translation>
    </message>
    <message>
        <source>Measured on %1 rows that the model never saw.</source>
        <translation>Modelin hiç görmediği %1 satırda ölçüldü.</translation>
    </message>
    <message>
        <source>Measured on %1 people in the back-test from %2.</source>
        <translation>%2 tarihli geriye dönük sınamadaki %1 kişiyle ölçüldü.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::EmployeeForm</name>
    <message>
        <source>Something else</source>
        <translation>Başka bir şey</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Bilinmiyor</translation>
    </message>
    <message>
        <source>The model has seen %1 to %2.</source>
        <translation>Modelin gördüğü aralık: %1 – %2.</translation>
    </message>
    <message>
        <source>%1 is unknown</source>
        <translation>%1 bilinmiyor</translation>
    </message>
    <message>
        <source>The model has not seen this value, so the risk is less sure.</source>
        <translation>Model bu değeri görmedi; risk daha belirsizdir.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::EmployeeIdCard</name>
    <message>
        <source>People and dates</source>
        <translation>Kişiler ve tarihler</translation>
    </message>
    <message>
        <source>Person’s ID</source>
        <translation>Kişi kimliği</translation>
    </message>
    <message>
        <source>Set the “as of” date myself</source>
        <translation>Referans tarihini kendim belirleyeyim</translation>
    </message>
    <message>
        <source>“As of” date</source>
        <translation>Referans tarihi</translation>
    </message>
    <message>
        <source>Rows that share it are one person, and stay together in training or in testing.</source>
        <translation>Aynı kimliği taşıyan satırlar tek kişidir; eğitimde ya da testte bir arada kalır.</translation>
    </message>
    <message>
        <source>The day on which the file was made. Tenure and age are counted up to it for those who stayed, unless a row has a record date.</source>
        <translation>Dosyanın hazırlandığı gün. Satırda kayıt tarihi yoksa kalanların kıdemi ve yaşı bu güne kadar sayılır.</translation>
    </message>
    <message>
        <source>None: each row is a person</source>
        <translation>Yok: her satır bir kişi</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ExitReasonCard</name>
    <message>
        <source>Exit reasons</source>
        <translation>Çıkış nedenleri</translation>
    </message>
    <message>
        <source>The column of exit reasons</source>
        <translation>Çıkış nedenlerini içeren sütun</translation>
    </message>
    <message>
        <source>Without exit reasons, every exit counts. If a column holds them, choose it above to forecast resignations alone.</source>
        <translation>Çıkış nedeni olmadan bütün çıkışlar sayılır. Nedenleri içeren bir sütun varsa, yalnızca istifaları öngörmek için yukarıdan seçin.</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Sütun yok</translation>
    </message>
    <message>
        <source>Count only resignations</source>
        <translation>Yalnızca istifaları say</translation>
    </message>
    <message>
        <source>Count every exit</source>
        <translation>Tüm çıkışları say</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ExitReasonModel</name>
    <message>
        <source>(left, no reason given)</source>
        <translation>(ayrılmış, nedeni boş)</translation>
    </message>
    <message>
        <source>Click to change the type.</source>
        <translation>Türü değiştirmek için tıklayın.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Neden</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Çıkış</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tür</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>Keşif</translation>
    </message>
    <message>
        <source>Who works here, and who left.</source>
        <translation>Burada kimler çalışıyor, kimler ayrıldı.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Kırılım</translation>
    </message>
    <message>
        <source>Views of the workforce</source>
        <translation>İş gücü görünümleri</translation>
    </message>
    <message>
        <source>By column</source>
        <translation>Sütuna göre</translation>
    </message>
    <message>
        <source>By years of tenure</source>
        <translation>Kıdem yılına göre</translation>
    </message>
    <message>
        <source>Headcount and correlations</source>
        <translation>Kişi sayısı ve korelasyonlar</translation>
    </message>
    <message>
        <source>Nothing: everyone together</source>
        <translation>Yok: herkes bir arada</translation>
    </message>
    <message>
        <source>Correlations need a column of numbers, or one with an order.</source>
        <translation>Korelasyon için sayısal ya da sıralı bir sütun gerekir.</translation>
    </message>
    <message>
        <source>This chart needs a column with tenure or a hire date.</source>
        <translation>Bu grafik için kıdem ya da işe giriş tarihi sütunu gerekir.</translation>
    </message>
    <message>
        <source>Look at who left before any model does. %1 That share covers all the years in the file, so it is not yearly turnover.</source>
        <translation>Kimlerin ayrıldığına modellerden önce siz bakın. %1 Bu pay dosyadaki bütün yılları kapsar; yıllık personel devri değildir.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::FairnessPage</name>
    <message>
        <source>Fairness</source>
        <translation>Adillik</translation>
    </message>
    <message>
        <source>Does the model treat groups of people alike? Flagged means a risk of at least %1.</source>
        <translation>Model, kişi gruplarına benzer davranıyor mu? İşaretlenen, riski en az %1 olan demektir.</translation>
    </message>
    <message>
        <source>The file has no age and no sensitive column, such as gender, to compare groups by.</source>
        <translation>Dosyada grupları karşılaştırmak için yaş ya da cinsiyet gibi hassas bir sütun yok.</translation>
    </message>
    <message>
        <source>Does the model treat groups of people alike?</source>
        <translation>Model, çalışan gruplarına benzer davranıyor mu?</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::FewerColumnsPage</name>
    <message>
        <source>Fewer columns</source>
        <translation>Daha az sütun</translation>
    </message>
    <message>
        <source>Which columns do we really need? Fewer are easier to collect and to explain.</source>
        <translation>Hangi sütunlara gerçekten gerek var? Az sütunu toplamak da açıklamak da kolaydır.</translation>
    </message>
    <message>
        <source>Way of choosing columns</source>
        <translation>Sütun seçme yöntemi</translation>
    </message>
    <message>
        <source>Train again on these columns</source>
        <translation>Bu sütunlarla yeniden eğit</translation>
    </message>
    <message>
        <source>Trying sets of columns…</source>
        <translation>Sütun kümeleri deneniyor…</translation>
    </message>
    <message>
        <source>Leaves out the other columns and trains the models again. You can take them back on the Columns step.</source>
        <translation>Diğer sütunları dışarıda bırakır ve modelleri yeniden eğitir. Sütunlar adımında onları geri alabilirsiniz.</translation>
    </message>
    <message>
        <source>The models were trained again after this search.</source>
        <translation>Modeller bu aramadan sonra yeniden eğitildi.</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Yeniden ara</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::FindingView</name>
    <message>
        <source>The figures behind the chart</source>
        <translation>Grafiğin arkasındaki sayılar</translation>
    </message>
    <message>
        <source>The analysis was cancelled.</source>
        <translation>Analiz iptal edildi.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Yeniden başlat</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::HistoryTable</name>
    <message>
        <source>This person&apos;s history</source>
        <translation>Bu kişinin geçmişi</translation>
    </message>
    <message>
        <source>Valid from</source>
        <translation>Başlangıç</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ImportNoticeList</name>
    <message>
        <source>Read it as %1</source>
        <translation>%1 olarak oku</translation>
    </message>
    <message>
        <source>Show more notes (%L1)</source>
        <translation>Diğer notları göster (%L1)</translation>
    </message>
    <message>
        <source>“%1” was repaired.</source>
        <translation>“%1” sütunu düzeltildi.</translation>
    </message>
    <message>
        <source>Count them as blank</source>
        <translation>Bunları boş say</translation>
    </message>
    <message>
        <source>Undo the repair</source>
        <translation>Düzeltmeyi geri al</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ImportOptionsSection</name>
    <message>
        <source>Turkish</source>
        <translation>Türkçe</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Batı Avrupa</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Orta Avrupa</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kiril</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Yunanca</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>İbranice</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arapça</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltık</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Çince</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonca</translation>
    </message>
    <message>
        <source>Change how the file is read</source>
        <translation>Dosyanın nasıl okunacağını değiştir</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Karakter kodlaması</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Ayırıcı</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>Sütun adları</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Read it as</source>
        <translation>Okuma biçimi</translation>
    </message>
    <message>
        <source>How the file stores its letters. Change it if letters such as ş or é look wrong.</source>
        <translation>Dosyanın harfleri nasıl sakladığı. ş ya da é gibi harfler yanlış görünüyorsa değiştirin.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgül</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Noktalı virgül</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Sekme</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Dikey çizgi</translation>
    </message>
    <message>
        <source>The character between one cell and the next.</source>
        <translation>Bir hücreyi ötekinden ayıran karakter.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1. satır</translation>
    </message>
    <message>
        <source>The line that holds the columns&apos; names. Lines above it are skipped.</source>
        <translation>Sütun adlarını içeren satır. Üstündeki satırlar atlanır.</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Korece</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::LevelOrderEditor</name>
    <message>
        <source>Order of the values, lowest first</source>
        <translation>Değerlerin sırası, en düşükten başlayarak</translation>
    </message>
    <message>
        <source>Drag into order, lowest first</source>
        <translation>Sürükleyerek sıralayın; en düşük üstte</translation>
    </message>
    <message>
        <source>Move up (Ctrl+Up)</source>
        <translation>Yukarı taşı (Ctrl+Yukarı)</translation>
    </message>
    <message>
        <source>Move down (Ctrl+Down)</source>
        <translation>Aşağı taşı (Ctrl+Aşağı)</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::MatchSummary</name>
    <message>
        <source>Lists %L1 of the %L2 employees.</source>
        <translation>Listedeki çalışan: %L1 / %L2</translation>
    </message>
    <message>
        <source>Matches %L1 of the %L2 employees.</source>
        <translation>Eşleşen çalışan: %L1 / %L2</translation>
    </message>
    <message>
        <source>Show the other one</source>
        <translation>Eşleşmeyen kişiyi göster</translation>
    </message>
    <message>
        <source>Show the %L1 others</source>
        <translation>Eşleşmeyen %L1 kişiyi göster</translation>
    </message>
    <message>
        <source>Show the key that matches nobody</source>
        <translation>Kimseyle eşleşmeyen anahtarı göster</translation>
    </message>
    <message>
        <source>Show the %L1 keys that match nobody</source>
        <translation>Kimseyle eşleşmeyen %L1 anahtarı göster</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ModelList</name>
    <message>
        <source>Models</source>
        <translation>Modeller</translation>
    </message>
    <message>
        <source>More models</source>
        <translation>Başka modeller</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Başarısız: %1</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Bitti.</translation>
    </message>
    <message>
        <source>Done. %1 in cross-validation: %2. Settings tried: %3.</source>
        <translation>Bitti. Çapraz doğrulamada %1: %2. Denenen ayar: %3.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ModelPicker</name>
    <message>
        <source>Model shown</source>
        <translation>Gösterilen model</translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation>%1 (önerilen)</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::MoreDataPage</name>
    <message>
        <source>Would more data help?</source>
        <translation>Daha çok veri işe yarar mı?</translation>
    </message>
    <message>
        <source>See whether the model would spot leavers better if it had more employees to learn from.</source>
        <translation>Öğrenecek daha çok çalışanı olsaydı modelin ayrılanları daha iyi bulup bulmayacağını görün.</translation>
    </message>
    <message>
        <source>Training on more and more people…</source>
        <translation>Giderek daha çok kişiyle eğitiliyor…</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::OutcomeColumnSection</name>
    <message>
        <source>The column that says who left</source>
        <translation>Kimin ayrıldığını gösteren sütun</translation>
    </message>
    <message>
        <source>Everyone with a filled cell has left, and everyone with a blank has stayed</source>
        <translation>Hücresi dolu olan herkes ayrıldı, boş olan herkes kaldı</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Bir sütun seçin</translation>
    </message>
    <message>
        <source>The column “%1” says who left</source>
        <translation>Kimin ayrıldığını “%1” sütunu gösteriyor</translation>
    </message>
    <message>
        <source>Which column says who left?</source>
        <translation>Kimin ayrıldığını hangi sütun gösteriyor?</translation>
    </message>
    <message>
        <source>It is not clear which column says who left. Choose a status, a yes-or-no column or an exit date.</source>
        <translation>Kimin ayrıldığını hangi sütunun gösterdiği belli değil. Bir durum sütunu, evet-hayır sütunu ya da çıkış tarihi seçin.</translation>
    </message>
    <message>
        <source>This column has too many different values to be a status. Choose another, or tick the box if it is filled in only for those who left.</source>
        <translation>Bu sütunda bir durum olamayacak kadar çok farklı değer var. Başka bir sütun seçin ya da yalnızca ayrılanlarda doluysa kutuyu işaretleyin.</translation>
    </message>
    <message>
        <source>Mark the values that mean a person left.</source>
        <translation>Ayrılma anlamına gelen değerleri işaretleyin.</translation>
    </message>
    <message>
        <source>Nobody counts as having left, so there is nothing to learn from.</source>
        <translation>Kimse ayrılmış sayılmıyor; öğrenilecek bir şey yok.</translation>
    </message>
    <message>
        <source>Nobody counts as having stayed. The models need both leavers and stayers.</source>
        <translation>Kimse kalmış sayılmıyor. Modellere hem ayrılanlar hem kalanlar gerekir.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::OutcomeLabelEditor</name>
    <message>
        <source>Value</source>
        <translation>Değer</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Anlamı</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(boş)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Ayrıldı</translation>
    </message>
    <message>
        <source>Stayed</source>
        <translation>Kaldı</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Dışarıda bırak</translation>
    </message>
    <message>
        <source>These rows take no part. Use it to keep retirements or dismissals apart from resignations.</source>
        <translation>Bu satırlar kullanılmaz. Emeklilikleri ya da işten çıkarmaları istifalardan ayrı tutmak için kullanın.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::OutcomePage</name>
    <message>
        <source>Outcome</source>
        <translation>Ayrılma</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Ayrıldı</translation>
    </message>
    <message>
        <source>Stayed</source>
        <translation>Kaldı</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Dışarıda</translation>
    </message>
    <message>
        <source>%1 of the rows</source>
        <translation>Satırlardaki payı %1</translation>
    </message>
    <message>
        <source>Choose the column that says who left.</source>
        <translation>Kimin ayrıldığını gösteren sütunu seçin.</translation>
    </message>
    <message>
        <source>Mark who left and who stayed.</source>
        <translation>Kimin ayrıldığını, kimin kaldığını işaretleyin.</translation>
    </message>
    <message>
        <source>Confirm the question that the models will answer.</source>
        <translation>Modellerin yanıtlayacağı soruyu onaylayın.</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Öngörü</translation>
    </message>
    <message>
        <source>Who will leave next, tested on a period that the models have not seen.</source>
        <translation>Bundan sonra kimlerin ayrılacağı; modellerin görmediği bir dönemde sınanır.</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Sınıflandırma</translation>
    </message>
    <message>
        <source>How past leavers differ from those who stayed. It needs no dates.</source>
        <translation>Geçmişte ayrılanların kalanlardan farkı. Tarih gerektirmez.</translation>
    </message>
    <message>
        <source>Reading the dates…</source>
        <translation>Tarihler okunuyor…</translation>
    </message>
    <message>
        <source>Who resembles the people who have left?</source>
        <translation>Kimler geçmişte ayrılanlara benziyor?</translation>
    </message>
    <message>
        <source>Classification describes the past: its scores say how well the models tell past leavers from stayers, not how well they foresee who leaves next.</source>
        <translation>Sınıflandırma geçmişi anlatır: skorları, modellerin ayrılmış olanları kalanlardan ne kadar iyi ayırdığını gösterir; bundan sonra kimin ayrılacağını ne kadar iyi bildiğini göstermez.</translation>
    </message>
    <message>
        <source>This file has the dates for a forecast, which does that.</source>
        <translation>Bunun için öngörüyü seçebilirsiniz; dosyada gereken tarihler var.</translation>
    </message>
    <message>
        <source>Current employees who get a risk: %1. Past exits of this kind, since %2: %3.</source>
        <translation>Riski hesaplanacak çalışan sayısı: %1. %2 tarihinden beri bu türdeki çıkış sayısı: %3.</translation>
    </message>
    <message>
        <source>The models are tested on the last %1 months, which they do not see beforehand.</source>
        <translation>Modeller, önceden görmedikleri son %1 ay üzerinde sınanır.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 tarihini kullan</translation>
    </message>
    <message>
        <source>Counting the exits…</source>
        <translation>Çıkışlar sayılıyor…</translation>
    </message>
    <message>
        <source>This question cannot be answered from the file.</source>
        <translation>Bu soru eldeki dosyayla yanıtlanamıyor.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ParamEditor</name>
    <message>
        <source>Model settings</source>
        <translation>Model ayarları</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>Clear all models’ settings</source>
        <translation>Tüm modellerin ayarlarını temizle</translation>
    </message>
    <message>
        <source>Type one value to fix a setting, or several with semicolons between them to search those. The names are those of scikit-learn and XGBoost.</source>
        <translation>Bir ayarı sabitlemek için tek değer, aramak için noktalı virgülle ayrılmış birkaç değer yazın. Adlar scikit-learn ve XGBoost’takilerle aynıdır.</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>Alabileceği değerler: %1.</translation>
    </message>
    <message>
        <source>Searches %1</source>
        <translation>Aranır: %1</translation>
    </message>
    <message>
        <source>Uses %1</source>
        <translation>Kullanılır: %1</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::PeoplePage</name>
    <message>
        <source>People</source>
        <translation>Kişiler</translation>
    </message>
    <message>
        <source>Ranking your people…</source>
        <translation>Çalışanlarınız sıralanıyor…</translation>
    </message>
    <message>
        <source>Everyone in this file has left. To rank today&apos;s employees, score a new file.</source>
        <translation>Bu dosyadaki herkes ayrılmış. Bugünkü çalışanları sıralamak için yeni bir dosya puanlayın.</translation>
    </message>
    <message>
        <source>%1 Your current employees, highest risk first.</source>
        <translation>%1 Mevcut çalışanlarınız, en yüksek riskten başlayarak.</translation>
    </message>
    <message>
        <source>Your current employees, by how much they resemble past leavers. These scores describe the past: they are no forecast.</source>
        <translation>Mevcut çalışanlarınız, geçmişte ayrılanlara benzerliklerine göre sıralı. Bu skorlar geçmişi anlatır; öngörü değildir.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::PredictPage</name>
    <message>
        <source>Predict</source>
        <translation>Tahmin</translation>
    </message>
    <message>
        <source>Describe one person to see their risk of leaving and what would change it.</source>
        <translation>Ayrılma riskini ve onu neyin değiştireceğini görmek için bir kişiyi tanımlayın.</translation>
    </message>
    <message>
        <source>Undo changes</source>
        <translation>Değişiklikleri geri al</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF olarak kaydet…</translation>
    </message>
    <message>
        <source>Preparing a fit of this model that never saw this person…</source>
        <translation>Modelin bu kişiyi hiç görmemiş bir sürümü hazırlanıyor…</translation>
    </message>
    <message>
        <source>This model is not ready to score this person.</source>
        <translation>Bu model, bu kişiyi puanlamaya hazır değil.</translation>
    </message>
    <message>
        <source>Prepare it</source>
        <translation>Hazırla</translation>
    </message>
    <message>
        <source>Pick from the list</source>
        <translation>Listeden seç</translation>
    </message>
    <message>
        <source>Typical values</source>
        <translation>Tipik değerler</translation>
    </message>
    <message>
        <source>A typical employee</source>
        <translation>Tipik bir çalışan</translation>
    </message>
    <message>
        <source>Save this person&apos;s risk</source>
        <translation>Bu kişinin riskini kaydet</translation>
    </message>
    <message>
        <source>Risk of leaving</source>
        <translation>Ayrılma riski</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The file will hold personal data.</source>
        <translation>Dosya kişisel veri içerecek.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Kaydedildi: %1.</translation>
    </message>
    <message>
        <source>Values or history</source>
        <translation>Değerler ya da geçmiş</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Değerler</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geçmiş kayıtları</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::PreviewModel</name>
    <message>
        <source>This does not fit the rest of the column, so it counts as blank.</source>
        <translation>Sütunun geri kalanına uymadığı için boş sayılır.</translation>
    </message>
    <message>
        <source>Counts as blank.</source>
        <translation>Boş sayılır.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>%1 olarak okundu</translation>
    </message>
    <message>
        <source>Different values: %L1. Blank cells: %L2.</source>
        <translation>Farklı değer: %L1. Boş hücre: %L2.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::PreviewTabs</name>
    <message>
        <source>The table</source>
        <translation>Tablo</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Cell, counted as blank</source>
        <translation>Boş sayılan hücre</translation>
    </message>
    <message>
        <source>Problem cells</source>
        <translation>Sorunlu hücreler</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Önizleme</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tablo</translation>
    </message>
    <message>
        <source>Why it was skipped</source>
        <translation>Neden atlandı</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>Atlanan satırlar</translation>
    </message>
    <message>
        <source>Double-click a cell or press Enter to see it in the table.</source>
        <translation>Tabloda görmek için hücreye çift tıklayın ya da Enter’a basın.</translation>
    </message>
    <message>
        <source>Problem cells (%L1 of %L2)</source>
        <translation>Sorunlu hücreler (%L1 / %L2)</translation>
    </message>
    <message>
        <source>Problem cells (%L1)</source>
        <translation>Sorunlu hücreler (%L1)</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::QuestionSentence</name>
    <message>
        <source>Exits to forecast</source>
        <translation>Öngörülecek çıkışlar</translation>
    </message>
    <message>
        <source>How far to look ahead</source>
        <translation>Öngörü süresi</translation>
    </message>
    <message>
        <source>“As of” date</source>
        <translation>Referans tarihi</translation>
    </message>
    <message>
        <source>The day on which the file was made. An earlier date gives the forecast that you would have had then.</source>
        <translation>Dosyanın hazırlandığı gün. Daha erken bir tarih seçerseniz o gün alacağınız öngörüyü görürsünüz.</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>istifa edecek</translation>
    </message>
    <message>
        <source>leave for any reason</source>
        <translation>herhangi bir nedenle ayrılacak</translation>
    </message>
    <message>
        <source>leave for a ticked reason</source>
        <translation>işaretli nedenlerle ayrılacak</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 ay</translation>
    </message>
    <message>
        <source>Who will %1 within %2 of %3?</source>
        <translation>%3 tarihinden sonraki %2 içinde kimler %1?</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ReportForm</name>
    <message>
        <source>Sections</source>
        <translation>Bölümler</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Logo seçin</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg *.bmp *.gif)</source>
        <translation>Resimler (*.png *.jpg *.jpeg *.svg *.bmp *.gif)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>ABD Letter</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Başlık</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Şirket</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Kâğıt</translation>
    </message>
    <message>
        <source>Identifies individual employees, so it is there only when you ask.</source>
        <translation>Çalışanları tek tek tanımladığı için yalnızca siz isterseniz eklenir.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Seç…</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ReportPage</name>
    <message>
        <source>Report</source>
        <translation>Rapor</translation>
    </message>
    <message>
        <source>A PDF to hand on: a director needs only its first page, and an auditor can read it to the end.</source>
        <translation>Paylaşılacak bir PDF: yöneticiye ilk sayfası yeter, denetçi sonuna kadar okuyabilir.</translation>
    </message>
    <message>
        <source>The PDF is being written.</source>
        <translation>PDF yazılıyor.</translation>
    </message>
    <message>
        <source>The report can be saved when training has ended.</source>
        <translation>Rapor, eğitim bitince kaydedilebilir.</translation>
    </message>
    <message>
        <source>Tick at least one section.</source>
        <translation>En az bir bölüm işaretleyin.</translation>
    </message>
    <message>
        <source>Pages: %1</source>
        <translation>Sayfa sayısı: %1</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Raporu kaydet</translation>
    </message>
    <message>
        <source>attrition-report</source>
        <translation>calisan-kaybi-raporu</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Writing the PDF…</source>
        <translation>PDF yazılıyor…</translation>
    </message>
    <message>
        <source>The report was saved as “%1”.</source>
        <translation>Rapor “%1” olarak kaydedildi.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF’yi kaydet…</translation>
    </message>
    <message>
        <source>The logo is being read.</source>
        <translation>Logo okunuyor.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ReportPreview</name>
    <message>
        <source>Preview of the report</source>
        <translation>Raporun önizlemesi</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>Önizleme hazırlanıyor…</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>Sonuçlar</translation>
    </message>
    <message>
        <source>More measures</source>
        <translation>Diğer ölçütler</translation>
    </message>
    <message>
        <source>Views of the results</source>
        <translation>Sonuç görünümleri</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Skorlar</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>AİK (ROC)</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Kesinlik</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>Kazanç</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrasyon</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Adaylar</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Ağaç</translation>
    </message>
    <message>
        <source>%1: confusion matrix</source>
        <translation>%1: hata matrisi</translation>
    </message>
    <message>
        <source>Training is still running, so the verdict may change.</source>
        <translation>Eğitim sürdüğü için sonuç değişebilir.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Doğrulama</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Kişiler</translation>
    </message>
    <message>
        <source>How well each model spots the leavers among people it never saw in training. These scores describe the past: they are no forecast.</source>
        <translation>Her modelin, hiç görmediği kişiler arasında ayrılanları ne kadar iyi bulduğu. Bu skorlar geçmişi anlatır; öngörü değildir.</translation>
    </message>
    <message>
        <source>Click a cell, or use the arrow keys and Enter, to list its people.</source>
        <translation>Bir hücredeki kişileri görmek için hücreye tıklayın ya da ok tuşlarını ve Enter’ı kullanın.</translation>
    </message>
    <message>
        <source>Working out this model’s forecast…</source>
        <translation>Bu modelin öngörüsü hesaplanıyor…</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::RiskPage</name>
    <message>
        <source>The model whose risks are shown. The first use of another model can take a moment.</source>
        <translation>Riskleri gösterilen model. Başka bir modelin ilk kullanımı biraz sürebilir.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::RiskReadout</name>
    <message>
        <source>Risk of leaving</source>
        <translation>Ayrılma riski</translation>
    </message>
    <message>
        <source>After your changes</source>
        <translation>Değişikliklerinizden sonra</translation>
    </message>
    <message>
        <source>What the model would say of someone with the values that are now in the form.</source>
        <translation>Formdaki değerlere sahip biri için modelin söyleyeceği.</translation>
    </message>
    <message>
        <source>Company&apos;s rate</source>
        <translation>Şirketin oranı</translation>
    </message>
    <message>
        <source>The share of leavers in the data that the model learned from.</source>
        <translation>Modelin öğrendiği veride ayrılanların payı.</translation>
    </message>
    <message>
        <source>Band: %1</source>
        <translation>Düzey: %1</translation>
    </message>
    <message>
        <source>Change a value in the form</source>
        <translation>Formda bir değeri değiştirin</translation>
    </message>
    <message>
        <source>Leavers in your data</source>
        <translation>Verinizde ayrılanlar</translation>
    </message>
    <message>
        <source>This person</source>
        <translation>Bu kişi</translation>
    </message>
    <message>
        <source>How often this happened to an employee in the years that the model learned from.</source>
        <translation>Modelin öğrendiği yıllarda bunun bir çalışanda görülme sıklığı.</translation>
    </message>
    <message>
        <source>In %1 months, on average</source>
        <translation>%1 ayda, ortalama</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::SafeguardBanners</name>
    <message>
        <source>Use anyway</source>
        <translation>Yine de kullan</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Dışarıda bırak</translation>
    </message>
    <message>
        <source>Show to the models</source>
        <translation>Modellere göster</translation>
    </message>
    <message>
        <source>Hide from the models</source>
        <translation>Modellerden gizle</translation>
    </message>
    <message>
        <source>Keep them together</source>
        <translation>Bir arada tut</translation>
    </message>
    <message>
        <source>They are different people</source>
        <translation>Bunlar farklı kişiler</translation>
    </message>
    <message>
        <source>Use it as the ID</source>
        <translation>Kimlik olarak kullan</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ScorePage</name>
    <message>
        <source>Score a new file</source>
        <translation>Yeni dosya puanla</translation>
    </message>
    <message>
        <source>Give next month&apos;s staff list its risks, with no new training.</source>
        <translation>Gelecek ayın personel listesine, yeniden eğitmeden risk verin.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Sayfa</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Referans tarihi</translation>
    </message>
    <message>
        <source>About this file</source>
        <translation>Bu dosya hakkında</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Dosya okunuyor…</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>Puanlanıyor…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Dosya seç…</translation>
    </message>
    <message>
        <source>Choose a file, or drop one here</source>
        <translation>Bir dosya seçin ya da buraya bırakın</translation>
    </message>
    <message>
        <source>It needs the columns that the model uses, under the same names, in any order. If it also says who has left, you will see how the earlier risks fared.</source>
        <translation>Modelin kullandığı sütunlar aynı adlarla, herhangi bir sırada bulunmalıdır. Dosya kimlerin ayrıldığını da gösteriyorsa önceki risklerin ne kadar tuttuğunu görürsünüz.</translation>
    </message>
    <message>
        <source>Choose another file…</source>
        <translation>Başka dosya seç…</translation>
    </message>
    <message>
        <source>The day up to which ages and lengths of service are counted in this file.</source>
        <translation>Bu dosyada yaş ve kıdemin hangi güne kadar sayıldığı.</translation>
    </message>
    <message>
        <source>Choose a file to score</source>
        <translation>Puanlanacak dosyayı seçin</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Onlar olmadan sürdür</translation>
    </message>
    <message>
        <source>%1 was not scored. %2</source>
        <translation>%1 puanlanmadı. %2</translation>
    </message>
    <message>
        <source>Compared with the training data</source>
        <translation>Eğitim verisiyle karşılaştırma</translation>
    </message>
    <message>
        <source>No column differs by more than chance would explain.</source>
        <translation>Hiçbir sütun, rastlantının açıklayacağından fazla farklı değil.</translation>
    </message>
    <message>
        <source>How the predictions fared</source>
        <translation>Tahminler ne kadar tuttu</translation>
    </message>
    <message>
        <source>This file does not say who has left, or says it of too few people.</source>
        <translation>Bu dosya kimlerin ayrıldığını göstermiyor ya da çok az kişi için gösteriyor.</translation>
    </message>
    <message>
        <source>This file says who has left, so the predictions can be checked.</source>
        <translation>Bu dosya kimlerin ayrıldığını gösterdiği için tahminler denetlenebilir.</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>Ayrıntıları göster</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>The scored file is saved with the study until you remove it.</source>
        <translation>Puanlanan dosya, siz kaldırana kadar çalışmayla birlikte kaydedilir.</translation>
    </message>
    <message>
        <source>Try the sheet “%1”</source>
        <translation>“%1” sayfasını dene</translation>
    </message>
    <message>
        <source>Convert and score</source>
        <translation>Dönüştür ve hesapla</translation>
    </message>
    <message>
        <source>The values are right</source>
        <translation>Değerler doğru</translation>
    </message>
    <message>
        <source>%1 · Current employees: %2 · Already known to the study: %3</source>
        <translation>%1 · Mevcut çalışan: %2 · Çalışmada zaten bulunan: %3</translation>
    </message>
    <message>
        <source>This needs a file that is later than the study’s and says who has left since.</source>
        <translation>Bunun için, çalışmadakinden daha yeni olan ve o zamandan beri kimlerin ayrıldığını gösteren bir dosya gerekir.</translation>
    </message>
    <message>
        <source>This study combines several tables. Select or drop a newer export of all of them together.</source>
        <translation>Bu çalışma birkaç tabloyu birleştiriyor. Hepsinin yeni dökümünü birlikte seçin ya da sürükleyin.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ScoreTable</name>
    <message>
        <source>Comparison of the models</source>
        <translation>Modellerin karşılaştırması</translation>
    </message>
    <message>
        <source>Sort by this measure</source>
        <translation>Bu ölçüte göre sırala</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ScoreTableModel</name>
    <message>
        <source>%1, with a 95% interval of %2</source>
        <translation>%1; yüzde 95 güven aralığı %2</translation>
    </message>
    <message>
        <source>This measure has no meaning here.</source>
        <translation>Bu ölçütün burada bir anlamı yok.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::SegmentsPage</name>
    <message>
        <source>Segments</source>
        <translation>Segmentler</translation>
    </message>
    <message>
        <source>Groups of people who are alike, and how many of each have left.</source>
        <translation>Birbirine benzeyen kişi grupları ve her birinden kaç kişinin ayrıldığı.</translation>
    </message>
    <message>
        <source>Way of grouping</source>
        <translation>Gruplama yöntemi</translation>
    </message>
    <message>
        <source>Number of segments</source>
        <translation>Segment sayısı</translation>
    </message>
    <message>
        <source>Grouping people…</source>
        <translation>Kişiler gruplanıyor…</translation>
    </message>
    <message>
        <source>Around averages (k-means)</source>
        <translation>Ortalamalara göre (k-ortalama)</translation>
    </message>
    <message>
        <source>Around medians (k-medians)</source>
        <translation>Ortancalara göre (k-ortanca)</translation>
    </message>
    <message>
        <source>Medians are less swayed by a few unusual people.</source>
        <translation>Ortancalar birkaç sıra dışı kişiden daha az etkilenir.</translation>
    </message>
    <message>
        <source>Proposed number</source>
        <translation>Önerilen sayı</translation>
    </message>
    <message>
        <source>%1 segments</source>
        <translation>%1 segment</translation>
    </message>
    <message>
        <source>The proposed number is the one that gives the most distinct groups.</source>
        <translation>Önerilen sayı, birbirinden en ayrık grupları verendir.</translation>
    </message>
    <message>
        <source>%1 segments (proposed)</source>
        <translation>%1 segment (önerilen)</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::SettingsTab</name>
    <message>
        <source>Chosen settings</source>
        <translation>Seçilen ayarlar</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ayar</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Değer</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Ne işe yarar</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::SourceCard</name>
    <message>
        <source>%1: %L2 tables</source>
        <translation>%1: %L2 tablo</translation>
    </message>
    <message>
        <source>Correct them all alike</source>
        <translation>Hepsini birlikte düzelt</translation>
    </message>
    <message>
        <source>Clear this to change the role, key or columns of the selected table alone.</source>
        <translation>Yalnızca seçili tablonun içeriğini, anahtarını ya da sütunlarını değiştirmek için işareti kaldırın.</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>Tümünü kaldır</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tablo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Employees</source>
        <translation>Çalışan</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Önizleme</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Değiştir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::SourceFields</name>
    <message>
        <source>Automatic</source>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Bulunamadı</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Anahtar</translation>
    </message>
    <message>
        <source>The column of this table that says which employee, manager or unit a row is about.</source>
        <translation>Bu tabloda, satırın hangi çalışana, yöneticiye ya da birime ait olduğunu gösteren sütun.</translation>
    </message>
    <message>
        <source>Matched with</source>
        <translation>Eşleştiği sütun</translation>
    </message>
    <message>
        <source>The column of the staff list that holds the same values as the key.</source>
        <translation>Personel listesinde, anahtarla aynı değerleri içeren sütun.</translation>
    </message>
    <message>
        <source>Date column</source>
        <translation>Tarih sütunu</translation>
    </message>
    <message>
        <source>The date from which each row was known. A forecast never uses a row before that date.</source>
        <translation>Her satırın belli olduğu tarih. Öngörü, bir satırı bu tarihten önce kullanmaz.</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>İçeriği</translation>
    </message>
    <message>
        <source>Staff lists and leavers are put one below the other. The other tables add columns to them.</source>
        <translation>Personel listeleri ve ayrılanlar alt alta eklenir. Diğer tablolar bunlara sütun ekler.</translation>
    </message>
    <message>
        <source>With its present key and date, it counts as: %1.</source>
        <translation>Şimdiki anahtarı ve tarihiyle şöyle değerlendiriliyor: %1.</translation>
    </message>
    <message>
        <source>Date of the table</source>
        <translation>Tablonun tarihi</translation>
    </message>
    <message>
        <source>Such as 2025-09-30</source>
        <translation>Örneğin 30.09.2025</translation>
    </message>
    <message>
        <source>The day on which the whole table was true. A month stands for its last day. Clear it to use the date found in the file.</source>
        <translation>Tablonun tamamının geçerli olduğu gün. Ay yazarsanız son günü alınır. Dosyada bulunan tarihi kullanmak için boş bırakın.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Type one such as 2025-09-30.</source>
        <translation>“%1” bir tarih değil. 30.09.2025 gibi bir tarih yazın.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::SuggestionCard</name>
    <message>
        <source>What would lower it most</source>
        <translation>Riski en çok ne düşürür</translation>
    </message>
    <message>
        <source>Choose what can be changed</source>
        <translation>Neyin değişebileceğini seç</translation>
    </message>
    <message>
        <source>Age, length of service, gender and the like are never offered.</source>
        <translation>Yaş, kıdem, cinsiyet ve benzerleri hiçbir zaman önerilmez.</translation>
    </message>
    <message>
        <source>None of these columns can be changed</source>
        <translation>Bu sütunların hiçbiri değiştirilemez</translation>
    </message>
    <message>
        <source>Choose the columns that the company can change, such as pay or overtime.</source>
        <translation>Ücret ya da fazla mesai gibi şirketin değiştirebileceği sütunları seçin.</translation>
    </message>
    <message>
        <source>No change to one of the columns that you chose lowers this risk.</source>
        <translation>Seçtiğiniz sütunlardan birindeki hiçbir değişiklik bu riski düşürmüyor.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Dene</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Dene: %1</translation>
    </message>
    <message>
        <source>Risk %1</source>
        <translation>Risk %1</translation>
    </message>
    <message>
        <source>Risk %1 in %2 months</source>
        <translation>%2 ayda risk: %1</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::TablePanel</name>
    <message>
        <source>Table</source>
        <translation>Tablo</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Sayfa</translation>
    </message>
    <message>
        <source>Add the other sheets</source>
        <translation>Diğer sayfaları ekle</translation>
    </message>
    <message>
        <source>The combined table</source>
        <translation>Birleşik tablo</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::TestCaseModel</name>
    <message>
        <source>What happened</source>
        <translation>Gerçekte olan</translation>
    </message>
    <message>
        <source>Exit date</source>
        <translation>Çıkış tarihi</translation>
    </message>
    <message>
        <source>Date of the risk</source>
        <translation>Riskin tarihi</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>yaklaşık %1</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::TestCaseTab</name>
    <message>
        <source>Cell of the matrix</source>
        <translation>Matris hücresi</translation>
    </message>
    <message>
        <source>People in this cell</source>
        <translation>Bu hücredeki kişiler</translation>
    </message>
    <message>
        <source>Found: flagged, and left (%1)</source>
        <translation>Bulunanlar: riskli bulundu ve ayrıldı (%1)</translation>
    </message>
    <message>
        <source>Missed: left without being flagged (%1)</source>
        <translation>Kaçırılanlar: riskli bulunmadan ayrıldı (%1)</translation>
    </message>
    <message>
        <source>False alarms (%1)</source>
        <translation>Yanlış alarmlar (%1)</translation>
    </message>
    <message>
        <source>Rightly not flagged (%1)</source>
        <translation>Haklı olarak riskli bulunmayanlar (%1)</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::TimelineCard</name>
    <message>
        <source>Exits per month</source>
        <translation>Aylık çıkışlar</translation>
    </message>
    <message>
        <source>All exits are recorded from</source>
        <translation>Çıkış kayıtlarının başlangıcı</translation>
    </message>
    <message>
        <source>Exports keep leavers for some years only. Before this date everyone seems to have stayed, so the models do not learn from that time.</source>
        <translation>Dökümlerde ayrılanlar yalnızca birkaç yıl tutulur. Bu tarihten önce kimse ayrılmamış gibi göründüğü için modeller o dönemden öğrenmez.</translation>
    </message>
    <message>
        <source>Exits recorded</source>
        <translation>Kayıtlı dönem</translation>
    </message>
    <message>
        <source>The observation window: the file holds every exit.</source>
        <translation>Gözlem dönemi: bütün çıkışlar dosyada yer alır.</translation>
    </message>
    <message>
        <source>Models learn</source>
        <translation>Model eğitimi</translation>
    </message>
    <message>
        <source>The training period: the models learn from these exits.</source>
        <translation>Model eğitimi dönemi: modeller bu çıkışlardan öğrenir.</translation>
    </message>
    <message>
        <source>Back-test</source>
        <translation>Geriye dönük sınama</translation>
    </message>
    <message>
        <source>The models forecast this period without having seen it.</source>
        <translation>Modeller bu dönemi görmeden öngörür.</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Öngörü</translation>
    </message>
    <message>
        <source>The risks of today’s employees are for this period.</source>
        <translation>Bugünkü çalışanların riskleri bu dönem içindir.</translation>
    </message>
    <message>
        <source>Exits that you ask about</source>
        <translation>Sorudaki çıkışlar</translation>
    </message>
    <message>
        <source>Other exits</source>
        <translation>Diğer çıkışlar</translation>
    </message>
    <message>
        <source>Exits per month, above the periods that the forecast uses.</source>
        <translation>Aylık çıkışlar ve altında öngörünün kullandığı dönemler.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::TrainPage</name>
    <message>
        <source>Train the models</source>
        <translation>Modelleri eğitin</translation>
    </message>
    <message>
        <source>Progress of training</source>
        <translation>Eğitimin ilerleyişi</translation>
    </message>
    <message>
        <source>How hard to search</source>
        <translation>Ne kadar aransın</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Gelişmiş</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>Yeniden eğit</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Eğitiliyor…</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Each model keeps its usual settings.</source>
        <translation>Her model olağan ayarlarını korur.</translation>
    </message>
    <message>
        <source>Standard (recommended)</source>
        <translation>Standart (önerilen)</translation>
    </message>
    <message>
        <source>Tries promising settings and drops the weak ones early.</source>
        <translation>Umut veren ayarları dener, zayıf olanları erken eler.</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Tam</translation>
    </message>
    <message>
        <source>Tries every combination of settings. It takes much longer and seldom does much better.</source>
        <translation>Her ayar kombinasyonunu dener. Çok daha uzun sürer, seyrek olarak çok daha iyi sonuç verir.</translation>
    </message>
    <message>
        <source>The column “%1” says who is kept aside to test the finished models.</source>
        <translation>Biten modellerin kimlerle test edileceğini “%1” sütunu belirler.</translation>
    </message>
    <message>
        <source>%1 of the people are kept aside to test the finished models. Settings are chosen on the others, by %2-fold cross-validation.</source>
        <translation>Kişiler %1 oranında, biten modelleri test etmek için bir kenara konur. Ayarlar diğerleriyle, %2 katlı çapraz doğrulamayla seçilir.</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>%1 tamamlandı</translation>
    </message>
    <message>
        <source>%1 done, about %2 s left</source>
        <translation>%1 tamamlandı, yaklaşık %2 sn kaldı</translation>
    </message>
    <message>
        <source>%1 done, about %2 min left</source>
        <translation>%1 tamamlandı, yaklaşık %2 dk kaldı</translation>
    </message>
    <message>
        <source>The results are still those of the earlier choices. Train again to use these.</source>
        <translation>Sonuçlar hâlâ önceki seçimlere ait. Bunları kullanmak için yeniden eğitin.</translation>
    </message>
    <message>
        <source>Training was stopped early. The models that had finished are kept.</source>
        <translation>Eğitim erken durduruldu. Biten modeller korundu.</translation>
    </message>
    <message>
        <source>Tick at least one model.</source>
        <translation>En az bir model işaretleyin.</translation>
    </message>
    <message>
        <source>A setting of “%1” under Advanced cannot be read.</source>
        <translation>Gelişmiş altında “%1” modelinin bir ayarı okunamıyor.</translation>
    </message>
    <message>
        <source>Start training</source>
        <translation>Eğitimi başlat</translation>
    </message>
    <message>
        <source>The results open when training ends.</source>
        <translation>Sonuçlar eğitim bitince açılır.</translation>
    </message>
    <message>
        <source>The people who had no say in choosing the columns stay aside to test the finished models.</source>
        <translation>Sütun seçimini etkilemeyen kişiler, biten modelleri test etmek için kenarda kalır.</translation>
    </message>
    <message>
        <source>Each model learns in its own way what past leavers had in common, and is then tested on data it has not seen.</source>
        <translation>Her model, geçmişte ayrılanların ortak yanlarını kendi yöntemiyle öğrenir; sonra görmediği verilerle sınanır.</translation>
    </message>
    <message>
        <source>The back-test: each model learns only from what was known on %1 and forecasts the %2 months after it. Its scores say how well that matched who really left. The best model then learns from all the data to give today’s risks.</source>
        <translation>Geriye dönük sınama: her model yalnızca %1 tarihinde bilinenlerden öğrenir ve sonraki %2 ayı öngörür. Skorlar, bu öngörünün gerçekten ayrılanlarla ne kadar örtüştüğünü gösterir. Ardından en iyi model, bugünün risklerini vermek için tüm veriden öğrenir.</translation>
    </message>
    <message>
        <source>The file holds too little history for a back-test. %1</source>
        <translation>Dosyadaki geçmiş, geriye dönük sınama için yetersiz. %1</translation>
    </message>
    <message>
        <source>Learning from all the data…</source>
        <translation>Tüm veriden öğreniliyor…</translation>
    </message>
    <message>
        <source>Training was stopped before its last step. The models are kept, and today’s risks are worked out when a page needs them.</source>
        <translation>Model eğitimi son adımından önce durduruldu. Modeller korunuyor; bugünün riskleri bir sayfada gerektiğinde hesaplanır.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ValidationSettings</name>
    <message>
        <source>Tuning and testing</source>
        <translation>Ayarlama ve test</translation>
    </message>
    <message>
        <source>Tune for</source>
        <translation>Ayarlama ölçütü</translation>
    </message>
    <message>
        <source>The score by which each model’s settings are chosen.</source>
        <translation>Her modelin ayarlarının seçildiği skor.</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Kat sayısı</translation>
    </message>
    <message>
        <source>The training part is cut into this many pieces, and each is held out in turn.</source>
        <translation>Eğitim kısmı bu kadar parçaya bölünür ve her parça sırayla dışarıda tutulur.</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>Test payı</translation>
    </message>
    <message>
        <source>These people choose nothing and only test the finished models.</source>
        <translation>Bu kişiler hiçbir seçimi etkilemez; yalnızca biten modelleri test eder.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Tohum</translation>
    </message>
    <message>
        <source>The same seed gives the same split and the same results.</source>
        <translation>Aynı tohum aynı bölmeyi ve aynı sonuçları verir.</translation>
    </message>
    <message>
        <source>Also validate by</source>
        <translation>Ek doğrulama</translation>
    </message>
    <message>
        <source>A second estimate of how good the models are. It changes nobody’s risk.</source>
        <translation>Modellerin ne kadar iyi olduğuna ilişkin ikinci bir tahmin. Kimsenin riskini değiştirmez.</translation>
    </message>
    <message>
        <source>The back-test takes its place. Only a hold-out validation uses it.</source>
        <translation>Yerini geriye dönük sınama alır. Yalnızca ayrı test kümesiyle doğrulamada kullanılır.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::ValidationTab</name>
    <message>
        <source>Further validation</source>
        <translation>Ek doğrulama</translation>
    </message>
</context>
<context>
    <name>attrition::ui::pages::WelcomePage</name>
    <message>
        <source>Welcome to Attrition Lab</source>
        <translation>Attrition Lab’e hoş geldiniz</translation>
    </message>
    <message>
        <source>Find out who may leave, and why, from the staff file that you already have.</source>
        <translation>Elinizdeki personel dosyasından kimin, neden ayrılabileceğini öğrenin.</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Örneği dene</translation>
    </message>
    <message>
        <source>Look around first</source>
        <translation>Önce bir göz atın</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>Son çalışmalar</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>Sonra ne olacak</translation>
    </message>
    <message>
        <source>Studies that you save or open will be listed here.</source>
        <translation>Kaydettiğiniz ya da açtığınız çalışmalar burada listelenir.</translation>
    </message>
    <message>
        <source>You confirm who left and which columns to use.</source>
        <translation>Kimlerin ayrıldığını ve kullanılacak sütunları onaylarsınız.</translation>
    </message>
    <message>
        <source>You see who is at risk and why, and save a report as a PDF.</source>
        <translation>Kimin, neden riskli olduğunu görür, PDF raporu alırsınız.</translation>
    </message>
    <message>
        <source>Your data never leaves this computer.</source>
        <translation>Verileriniz bu bilgisayardan hiç çıkmaz.</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Dosya aç…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Klasör aç…</translation>
    </message>
    <message>
        <source>Start from your staff files</source>
        <translation>Personel dosyalarınızla başlayın</translation>
    </message>
    <message>
        <source>Excel or CSV: a list of those who stayed and those who left, and any pay, review or survey history. You can also drop them on this window.</source>
        <translation>Excel ya da CSV: kalanların ve ayrılanların listesi; varsa ücret, performans ve anket geçmişi. Dosyaları bu pencereye de sürükleyebilirsiniz.</translation>
    </message>
    <message>
        <source>Try one with histories</source>
        <translation>Geçmiş kayıtlı örneği dene</translation>
    </message>
    <message>
        <source>A smaller company in five files: staff, pay, reviews, survey and monthly overtime.</source>
        <translation>Beş dosyada daha küçük bir şirket: personel, ücret, performans, anket ve aylık fazla mesai.</translation>
    </message>
    <message>
        <source>A synthetic company of 1,500 with five years of exits, made up by a program. No row describes a real person.</source>
        <translation>Bir programın ürettiği, 1.500 çalışanı ve beş yıllık çıkışları olan sentetik bir şirket. Hiçbir satır gerçek bir kişiyi anlatmaz.</translation>
    </message>
    <message>
        <source>Several models learn from past leavers and are put to the test.</source>
        <translation>Birkaç model geçmişte ayrılanlardan öğrenir ve test edilir.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::shell::AboutDialog</name>
    <message>
        <source>About Attrition Lab</source>
        <translation>Attrition Lab hakkında</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Sürüm %1</translation>
    </message>
    <message>
        <source>Learns from your staff file who may leave and why. It works on this computer alone and makes no network connection.</source>
        <translation>Personel dosyanızdan kimin, neden ayrılabileceğini öğrenir. Yalnızca bu bilgisayarda çalışır ve ağ bağlantısı kurmaz.</translation>
    </message>
    <message>
        <source>The method grows out of a 2022 MSc thesis by Büşra Uzak, Bursa Uludağ University. Built with Qt %1; Qt Charts is licensed under the GPL, version 3.</source>
        <translation>Yöntem, Büşra Uzak’ın Bursa Uludağ Üniversitesi’ndeki 2022 tarihli yüksek lisans tezine dayanır. Qt %1 ile geliştirildi; Qt Charts, GPL sürüm 3 ile lisanslıdır.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::shell::FileCommands</name>
    <message>
        <source>The study was not saved.</source>
        <translation>Çalışma kaydedilmedi.</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>“%1” açılamadı.</translation>
    </message>
    <message>
        <source>Train again on a new file</source>
        <translation>Yeni bir dosyayla yeniden eğit</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>Çalışmayı kaydet</translation>
    </message>
    <message>
        <source>A study holds employee data: every row of the staff file. Keep it as safe as the file itself.</source>
        <translation>Çalışma, çalışan verisi içerir: personel dosyasının her satırını. Onu da dosyanın kendisi kadar güvenli saklayın.</translation>
    </message>
    <message>
        <source>Save this study first?</source>
        <translation>Önce bu çalışma kaydedilsin mi?</translation>
    </message>
    <message>
        <source>Training will stop. Saving keeps your choices and the models that have finished.</source>
        <translation>Eğitim duracak. Kaydederseniz seçimleriniz ve biten modeller korunur.</translation>
    </message>
    <message>
        <source>Your choices and results will be lost unless you save them.</source>
        <translation>Kaydetmezseniz seçimleriniz ve sonuçlarınız kaybolacak.</translation>
    </message>
    <message>
        <source>“%1” is encrypted.</source>
        <translation>“%1” şifrelenmiş.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::shell::HelpWindow</name>
    <message>
        <source>Help</source>
        <translation>Yardım</translation>
    </message>
    <message>
        <source>Show the whole guide</source>
        <translation>Kılavuzun tamamını göster</translation>
    </message>
</context>
<context>
    <name>attrition::ui::shell::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Dosya</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>Open a &amp;recent study</source>
        <translation>&amp;Son çalışmalardan aç</translation>
    </message>
    <message>
        <source>Try the sa&amp;mple</source>
        <translation>Ör&amp;neği dene</translation>
    </message>
    <message>
        <source>&amp;Train again on a new file with these choices…</source>
        <translation>Bu seçimlerle yeni bir dosyada yeniden &amp;eğit…</translation>
    </message>
    <message>
        <source>&amp;Save the study</source>
        <translation>Çalışmayı &amp;kaydet</translation>
    </message>
    <message>
        <source>Save the study &amp;as…</source>
        <translation>Çalışmayı &amp;farklı kaydet…</translation>
    </message>
    <message>
        <source>&amp;Close the study</source>
        <translation>Çalışmayı ka&amp;pat</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Çıkış</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Bu listeyi temizle</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Açık</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Koyu</translation>
    </message>
    <message>
        <source>&amp;Colour-blind-safe colours</source>
        <translation>&amp;Renk körlüğüne uygun renkler</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>Help on this &amp;step</source>
        <translation>Bu &amp;adım için yardım</translation>
    </message>
    <message>
        <source>User &amp;guide</source>
        <translation>Kullanım &amp;kılavuzu</translation>
    </message>
    <message>
        <source>&amp;About Attrition Lab</source>
        <translation>Attrition Lab &amp;hakkında</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Geri al</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Geri al: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Yinele</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Yinele: %1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Dü&amp;zen</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>K&amp;lasör aç…</translation>
    </message>
    <message>
        <source>A&amp;dd files…</source>
        <translation>Dosya ekl&amp;e…</translation>
    </message>
    <message>
        <source>Try the sample with &amp;histories</source>
        <translation>&amp;Geçmiş kayıtlı örneği dene</translation>
    </message>
</context>
<context>
    <name>attrition::ui::shell::Sidebar</name>
    <message>
        <source>Steps</source>
        <translation>Adımlar</translation>
    </message>
    <message>
        <source>Build the models</source>
        <translation>Modelleri kur</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>Kullan</translation>
    </message>
    <message>
        <source>Go further</source>
        <translation>Daha fazlası</translation>
    </message>
    <message>
        <source>Open a staff file first.</source>
        <translation>Önce bir personel dosyası açın.</translation>
    </message>
    <message>
        <source>Say who left first.</source>
        <translation>Önce kimin ayrıldığını belirtin.</translation>
    </message>
    <message>
        <source>Settle the columns first.</source>
        <translation>Önce sütunları belirleyin.</translation>
    </message>
    <message>
        <source>Train the models first.</source>
        <translation>Önce modelleri eğitin.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::shell::Wizard</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Dosya okunuyor…</translation>
    </message>
    <message>
        <source>Saving the study…</source>
        <translation>Çalışma kaydediliyor…</translation>
    </message>
    <message>
        <source>Checking the columns…</source>
        <translation>Sütunlar denetleniyor…</translation>
    </message>
    <message>
        <source>Finish this step first.</source>
        <translation>Önce bu adımı bitirin.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>İleri: %1</translation>
    </message>
</context>
<context>
    <name>attrition::ui::widgets::EmployeeTable</name>
    <message>
        <source>People by risk</source>
        <translation>Riske göre kişiler</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Arama</translation>
    </message>
    <message>
        <source>Whom to show</source>
        <translation>Kimler gösterilsin</translation>
    </message>
    <message>
        <source>Open in Predict</source>
        <translation>Tahmin’de aç</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Dışa aktar…</translation>
    </message>
    <message>
        <source>Working out reasons, from the top…</source>
        <translation>Nedenler en üstten başlayarak hesaplanıyor…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Dışa aktarılıyor…</translation>
    </message>
    <message>
        <source>Some reasons have not been worked out.</source>
        <translation>Bazı nedenler hesaplanmadı.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Search the ID and added columns</source>
        <translation>Kimlikte ve eklenen sütunlarda ara</translation>
    </message>
    <message>
        <source>Add columns</source>
        <translation>Sütun ekle</translation>
    </message>
    <message>
        <source>Saves the rows and columns that are shown, as a workbook or a CSV file.</source>
        <translation>Gösterilen satır ve sütunları çalışma kitabı ya da CSV dosyası olarak kaydeder.</translation>
    </message>
    <message>
        <source>The list changed, so the export was not written.</source>
        <translation>Liste değiştiği için dışa aktarım yazılmadı.</translation>
    </message>
    <message>
        <source>Everyone (%1)</source>
        <translation>Herkes (%1)</translation>
    </message>
    <message>
        <source>High risk (%1)</source>
        <translation>Yüksek risk (%1)</translation>
    </message>
    <message>
        <source>Raised risk (%1)</source>
        <translation>Artmış risk (%1)</translation>
    </message>
    <message>
        <source>Low risk (%1)</source>
        <translation>Düşük risk (%1)</translation>
    </message>
    <message>
        <source>Flagged (%1)</source>
        <translation>İşaretlenen (%1)</translation>
    </message>
    <message>
        <source>With notes (%1)</source>
        <translation>Notu olan (%1)</translation>
    </message>
    <message>
        <source>Flagged means a risk of at least %1, the cut-off that is set under Results.</source>
        <translation>İşaretlenen, riski Sonuçlar’da belirlenen eşik olan %1 ya da üstü demektir.</translation>
    </message>
    <message>
        <source>High risk: %1 · Raised: %2 · Low: %3</source>
        <translation>Yüksek risk: %1 · Artmış: %2 · Düşük: %3</translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>Gösterilen: %1 / %2</translation>
    </message>
    <message>
        <source>%1 risks</source>
        <translation>%1 riskler</translation>
    </message>
    <message>
        <source>Export the risks</source>
        <translation>Riskleri dışa aktar</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv)</source>
        <translation>Excel çalışma kitabı (*.xlsx);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>The file will hold personal data about employees.</source>
        <translation>Dosya, çalışanlara ait kişisel veriler içerecek.</translation>
    </message>
    <message>
        <source>The file will be written as soon as everyone&apos;s reasons are worked out.</source>
        <translation>Dosya, herkesin nedenleri hesaplanır hesaplanmaz yazılacak.</translation>
    </message>
    <message>
        <source>Write it now, with the reasons so far</source>
        <translation>Şimdiye kadarki nedenlerle hemen yaz</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Dışa aktarıldı: %1.</translation>
    </message>
    <message>
        <source>Exported to %1: only the rows that match the search and the filter.</source>
        <translation>Dışa aktarıldı: %1; yalnızca aramaya ve süzgece uyan satırlar.</translation>
    </message>
    <message>
        <source>Export exact values</source>
        <translation>Değerleri de dışa aktar</translation>
    </message>
    <message>
        <source>Exported reasons then quote each person’s values, such as pay and survey answers. Otherwise they name only the factor and its direction.</source>
        <translation>Dışa aktarılan etkenlerde her çalışanın ücreti, anket yanıtları gibi değerleri de yer alır. Aksi halde yalnızca etken ve yönü yazılır.</translation>
    </message>
    <message>
        <source>Shows other columns of the file beside the risks, such as the name. It changes no risk.</source>
        <translation>Dosyanın ad gibi diğer sütunlarını risklerin yanında gösterir. Hiçbir riski değiştirmez.</translation>
    </message>
    <message>
        <source>Former employees and older rows (%1)</source>
        <translation>Eski çalışanlar ve eski satırlar (%1)</translation>
    </message>
</context>
<context>
    <name>attrition::ui::widgets::EmployeeTableModel</name>
    <message>
        <source>Band</source>
        <translation>Düzey</translation>
    </message>
    <message>
        <source>Reason %1</source>
        <translation>Neden %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notlar</translation>
    </message>
</context>
<context>
    <name>attrition::ui::widgets::GroupSummary</name>
    <message>
        <source>Group by</source>
        <translation>Gruplama</translation>
    </message>
    <message>
        <source>Yearly leaving rate (%)</source>
        <translation>Yıllık ayrılma oranı (%)</translation>
    </message>
    <message>
        <source>Cost of a departure</source>
        <translation>Bir ayrılmanın maliyeti</translation>
    </message>
    <message>
        <source>Risk by group</source>
        <translation>Gruplara göre risk</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Verilmedi</translation>
    </message>
    <message>
        <source>The share of your people who leave in a year. Give it to see how many leavers to expect in each group, and what they would cost.</source>
        <translation>Çalışanlarınızdan bir yılda ayrılanların payı. Her grupta kaç ayrılma bekleneceğini ve maliyetini görmek için girin.</translation>
    </message>
    <message>
        <source>What it costs to replace one person, in your own currency.</source>
        <translation>Bir kişinin yerini doldurmanın, kendi para biriminizle maliyeti.</translation>
    </message>
    <message>
        <source>This file has no column of categories to group people by.</source>
        <translation>Bu dosyada kişileri gruplayacak bir kategori sütunu yok.</translation>
    </message>
    <message>
        <source>Flagged means a risk of at least %1.</source>
        <translation>İşaretlenen, riski en az %1 olan demektir.</translation>
    </message>
    <message>
        <source>Each person is counted once, and those who have left are not counted.</source>
        <translation>Her kişi bir kez sayılır; ayrılmış olanlar sayılmaz.</translation>
    </message>
</context>
<context>
    <name>attrition::ui::widgets::JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
</context>
<context>
    <name>attrition::ui::widgets::RiskBrowser</name>
    <message>
        <source>Views of the risks</source>
        <translation>Risk görünümleri</translation>
    </message>
    <message>
        <source>Person by person</source>
        <translation>Kişi kişi</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>Gruba göre</translation>
    </message>
</context>
<context>
    <name>attrition::ui::widgets::TableView</name>
    <message>
        <source>Copy</source>
        <translation>Kopyala</translation>
    </message>
    <message>
        <source>Copy the whole table</source>
        <translation>Tablonun tamamını kopyala</translation>
    </message>
</context>
</TS>
