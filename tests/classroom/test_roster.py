from functools import partial

import pytest

from tromino import TrominoError
from tromino.classroom import roster
from tromino.classroom.roster import Assigned
from tromino.files.text import TextReader

read_holes = partial(roster.read_holes, reader=TextReader())


def read_students(file, reader=None):
    return roster.students_in(file.read_bytes(), file.name, reader or TextReader())


def read_names(file, reader=None):
    return [student.name for student in read_students(file, reader)]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "class.csv").write_bytes(text.encode(encoding))
        return tmp_path / "class.csv"

    return save


@pytest.mark.parametrize(
    "text",
    [
        "Élève A\n学生甲\n",
        "\ufeff  E\u0301le\u0300ve\u00a0A \r\n\r\n学生甲\u200b",
        '"Élève A",,\n,,\n学生甲,,\n',
        "Name\nÉlève A\n学生甲\n",
        "Group 2;;\n\nID;Full name;Mark\n1;Élève A;3,5\n;;\n2;学生甲;4\n",
        "学号\t姓名\n01\tÉlève A\n02\t学生甲\n",
        "Students,,\nID,Name,Email\n1,Élève A,a@example.org\n2,学生甲,b@example.org\n",
        "Students\nName\n----\nÉlève A\n学生甲\n",
        "| Name |\n|:--|\n| Élève A |\n| 学生甲 |\n",
        "```csv\nID,Name\n1,Élève A\n2,学生甲\n```\n",
        "Student ID\nÉlève A\n学生甲\n",
        'Student,ID\nPoints Possible,\nÉlève A,1\n"Student, Test",9\n学生甲,2\n',
        "Last Name,First Name,ID\nA,Élève,1\n学生甲,,2\nStudent,Test,9\n",
        "Last name,First name,Email\nA,Élève,a@example.org\n学生甲,,b@example.org\n",
    ],
)
def test_lists_and_spreadsheets_of_names(saved, text):
    assert read_names(saved(text)) == ["Élève A", "学生甲"]


@pytest.mark.parametrize(
    "text",
    [
        "学号,姓名\n2023001,Élève A\n007,学生甲\n",
        "学号 姓名\n2023001 Élève A\n007 学生甲\n",
        "一班名单\n序号\u3000姓 名\u3000学 号\n1 Élève A 2023001\n2 学生甲 007\n",
        "name ,student ID \nÉlève A,2023001\n学生甲,007\n",
        "ID ; Name ; Email\n2023001 ; Élève A ; a@example.org\n007 ; 学生甲 ; b@example.org\n",
        "ID\tName\tFinal mark\n2023001\tÉlève A\t5\n007\t学生甲\t4\n",
        "Student ID  Name\n2023001     Élève A\n007         学生甲\n",
        "# Students\n\n| ID | Name |\n|---:|:-----|\n| 2023001 | Élève A |\n| 007 | 学生甲 |\n",
        'ID;Student ID;Name\n1;2023001,0;Élève A\n2;="007";学生甲\n',
        "sheet,name,k,row,col,id\n1,Élève A,2,0,1,2023001\n2,学生甲,2,1,0,'007\n",
    ],
)
def test_ids_are_kept(saved, text):
    students = read_students(saved(text))
    assert students == [("Élève A", "2023001", ""), ("学生甲", "007", "")]


def test_a_comma_in_a_name_and_a_name_in_gbk(saved):
    assert read_names(saved("Pupil, A\n学生乙b\n", "gbk")) == ["Pupil, A", "学生乙b"]


@pytest.mark.parametrize(
    ("text", "encoding", "words"),
    [
        ("\n \n", "utf-8", "no names"),
        ("1,a,x\n2,b,y\n", "utf-8", "line 1 .* several columns"),
        ("id,name\n1,a\n2,\n", "utf-8", "line 3 .* no name"),
    ],
)
def test_lists_that_would_be_misread_are_refused(saved, text, encoding, words):
    with pytest.raises(TrominoError, match=words):
        read_names(saved(text, encoding))


def test_lists_in_windows_1252(saved):
    assert read_names(saved("Élève A\nBébé\n", "cp1252")) == ["Élève A", "Bébé"]
    # These bytes are GBK as well, so the guess is told.
    file, guessing = saved("Schüler B\n", "cp1252"), TextReader()
    assert read_names(file, guessing) == ["Schüler B"]
    assert "cp1252, reading 'Schüler B'" in guessing.notice() and "--encoding" in guessing.notice()
    assert read_names(file, TextReader("cp1252")) == ["Schüler B"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp949", "김학생,이학생,박학생,최학생"),
        ("cp932", "山田 太郎,山田 花子,鈴木 一郎,佐藤 次郎"),
        ("cp1251", "Иванов Иван,Петрова Мария,Сидоров Пётр"),
        ("cp1250", "Paweł Wiśniewski,Małgorzata Dąbrowska,Łukasz Żak"),
        ("cp1250", "Jiří Dvořák,Kateřina Černá,Tomáš Novák"),
        ("cp1254", "Ayşe Yılmaz,Çağla Öztürk,İbrahim Şahin,Barış Doğan"),
        ("big5", "陳大文,林小明,黃小華,張大同"),
    ],
)
def test_lists_as_excel_saves_them_round_the_world(saved, encoding, names):
    text = "\r\n".join(["Name", *names.split(",")])
    assert read_names(saved(text, encoding)) == names.split(",")


def test_the_notice_shows_every_letter_that_a_wrong_guess_could_spoil(saved):
    reader = TextReader()
    read_names(saved("Schüler A\nSchüler B\nJosé C\nPupil D\n", "cp1252"), reader)
    assert "reading 'Schüler A', 'José C'." in reader.notice()


def test_the_option_is_for_lists_that_are_not_unicode(saved):
    for encoding in "utf-8", "utf-8-sig", "utf-16", "koi8-r":
        assert read_names(saved("Ученик\n", encoding), TextReader("koi8-r")) == ["Ученик"]
    with pytest.raises(TrominoError, match=r"class\.csv is not text in cp932"):
        read_names(saved("Bébé\n", "cp1252"), TextReader("cp932"))


def test_a_chinese_blackboards_list(saved):
    text = '"姓氏"\t"名字"\t"用户名"\t"学生 ID"\n学\t生甲\ts1\t007\nFamily\tGiven\ts2\t\n'
    expected = [("学生甲", "007", "s1"), ("Family Given", "", "s2")]
    assert read_students(saved(text, "utf-16")) == expected


def test_holes_after_a_trip_through_a_spreadsheet(saved):
    table = saved("Sheet;Name;K;Row;Column\r\n1;'007;3;1,0;5\r\n;;;;\r\n2;;3;0;7\r\n", "utf-8-sig")
    assert read_holes(table) == [Assigned("007", "1", 3, (1, 5)), Assigned("", "2", 3, (0, 7))]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a,1,5\n", "columns name, row and col"),
        ("name,k,row,col\na,2,1,5\n", "line 2 .* off the 4x4 board"),
        ("name,row,col\na,one,5\n", "line 2 .* not 'one'"),
        ("name,row,col\n", "no students"),
    ],
)
def test_bad_tables_of_holes(saved, text, words):
    with pytest.raises(TrominoError, match=words):
        read_holes(saved(text))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("name\nFamily, A\nFamily, B\n", ["Family, A", "Family, B"]),
        ('Class 2\nName\n"Family, A"\nFamily, B\n', ["Family, A", "Family, B"]),
        ("Last name,Name\nGiv,Given\nFamily,Given Family\n", ["Given Giv", "Given Family"]),
        ("姓,姓名\n学,学生甲\n", ["学生甲"]),
        ("Student ID,Student Name (English)\n1,Given\n", ["Given"]),
        ("First name,Email\nGiven,a@example.org\n", ["Given"]),
        ('Student,ID,Lab\n,,Manual Posting\n  Points Possible,,10\n"F, G",1,7\n', ["F, G"]),
    ],
)
def test_headings_are_no_names_and_names_stay_whole(saved, text, names):
    assert read_names(saved(text)) == names


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("id,name\n1,Family, Given\n", "line 2 .* more columns"),
        ("Nom,Prénom\nFamily,Given\n", "line 1 .* several columns"),
        ("Students,,\nNr,Nom,Courriel\n1,Given,x\n", "line 2 .* several columns"),
        ("| Nr | Nom |\n|--|--|\n| 1 | Given |\n", "line 1 .* several columns"),
        ("1, Given\n", "line 1 .* several columns"),
        ("Given\ta@example.org\n", "line 1 .* several columns"),
        ("Name (English),Name (Chinese)\nGiven,学生甲\n", "several columns of names"),
    ],
)
def test_columns_that_cannot_be_told_apart_are_refused(saved, text, words):
    with pytest.raises(TrominoError, match=words):
        read_names(saved(text))
