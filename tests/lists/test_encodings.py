import pytest
from support.samples.lists import warned

from xwcp import read_list
from xwcp.core.errors import InputError

LISTS = {
    "French": ("cp1252", "été = Saison chaude\nfenêtre = On l’ouvre\nélève = Il étudie"),
    "one accent": ("cp1252", "café = Coffee\ntea = A drink"),
    "one quote": ("cp1252", "comet = Halley’s, for one\nMars = Red"),
    "German": ("cp1252", "Straße = Weg\nBär = Großes Tier\nTür = Öffnung"),
    "Spanish": ("cp1252", "niño = ¿Quién juega?\nárbol = Tiene hojas"),
    "Portuguese": ("cp1252", "coração = Órgão\nmaçã = Fruta\navô = Pai do pai"),
    "Danish": ("cp1252", "æble = Frugt\nrød = Farve\nål = Fisk"),
    "Polish": ("cp1250", "żółw = Ma skorupę\nksiążka = Do czytania\nłódź = Pływa"),
    "Czech": ("cp1250", "kočka = Mňouká\nřeka = Teče\nžába = Skáče"),
    "Hungarian": ("cp1250", "erdő = Sok fa\ntűz = Éget\nkönyv = Olvassuk"),
    "Turkish": ("cp1254", "kız = Çocuk\nağaç = Yeşil bitki\ngüneş = Yıldız"),
    "Lithuanian": ("cp1257", "katė = Gyvūnas\nąžuolas = Medis\nžąsis = Paukštis"),
    "Russian": ("cp1251", "кошка = Ловит мышей\nсобака = Друг человека"),
    "Russian capitals": ("cp1251", "КОШКА = Cat\nСОБАКА = Dog\nМЫШЬ = Mouse\nПТИЦА = Bird"),
    "Ukrainian": ("cp1251", "кіт = Ловить мишей\nїжак = Має голки"),
    "Greek": ("cp1253", "γάτα = Νιαουρίζει\nσκύλος = Φίλος του ανθρώπου"),
    "Hebrew": ("cp1255", "שמש = זורחת בבוקר\nמשפחה = הורים וילדים"),
    "Arabic": ("cp1256", "شمس = تشرق في الصباح\nمدرسة = مكان التعلم"),
    "Thai": ("cp874", "แมว = สัตว์เลี้ยง\nโรงเรียน = ที่เรียนหนังสือ"),
    "Japanese": ("cp932", "ねこ = 動物です\nさくら = 春の花"),
    "Korean": ("cp949", "학교 = 공부하는 곳\n교실 = 수업하는 방"),
    "Chinese": ("gb18030", "学校 = 学习的地方\n中国 = 一个亚洲国家"),
    "Taiwanese": ("cp950", "學校 = 學習的地方\n老師 = 教書的人"),
    "old Mac": ("mac_roman", "été = Saison chaude\nfenêtre = On l’ouvre\nélève = Il étudie"),
    "DOS": ("cp850", "Straße = Weg\nBär = Großes Tier\nTür = Öffnung"),
}


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "list.txt").write_bytes(data)
        return tmp_path / "list.txt"

    return save


@pytest.mark.parametrize("name", LISTS)
def test_a_code_page_is_guessed_and_named(name, saved):
    page, text = LISTS[name]
    read = read_list(saved(text.encode(page)))
    assert read.words == read_list(text).words
    assert warned(read, f"guessed: {page}")


@pytest.mark.parametrize("name", ["French", "Russian", "Japanese", "Thai"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_unicode_needs_no_guess(name, encoding, end, saved):
    text = LISTS[name][1]
    read = read_list(saved(text.replace("\n", end).encode(encoding)))
    assert (read.words, read.warnings) == (read_list(text).words, ())


def test_the_language_or_the_flag_settles_a_close_guess(saved):
    path = saved("čaj = Tea\nmed = Honey".encode("cp1250"))
    assert read_list(path, language="cs").words[0].answer == "ČAJ"
    named = read_list(path, encoding="windows-1250")
    assert (named.words[0].answer, named.warnings) == ("ČAJ", ())


def test_damaged_utf8_is_refused_and_not_taken_for_a_code_page(saved):
    with pytest.raises(InputError, match=r"line 3: .*cut off"):
        read_list(saved("été = Chaud\nélève = Écolier\nthé".encode()[:-1]))


def test_text_that_was_garbled_before_is_pointed_out(saved):
    garbled = "tea = Au café".encode().decode("cp1252").encode()
    assert warned(read_list(saved(garbled)), "another encoding")


@pytest.mark.parametrize("encoding", ["klingon", "hex", "ascii"])
def test_a_wrong_encoding_is_refused(encoding, saved):
    with pytest.raises(InputError, match="`encoding"):
        read_list(saved("été = Summer".encode()), encoding=encoding)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no words"),
        (b"\xef\xbb\xbf \r\n", "no words"),
        (b"%PDF-1.7\nabc", "a PDF"),
        (b"{\\rtf1\\ansi cat}", "RTF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "binary"),
        (b"PK\x03\x04 cut off", "damaged"),
        (b"\xd0\xcf\x11\xe0 an old document", "not a spreadsheet"),
    ],
)
def test_a_file_that_is_no_list_is_refused_by_name(data, message, saved):
    with pytest.raises(InputError, match=rf"list\.txt: .*{message}"):
        read_list(saved(data))
