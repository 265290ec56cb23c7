#!/usr/bin/env python3
"""Writes the two synthetic companies in resources/sample, each in English and in Turkish.

A company is simulated month by month from the hazards below; no row describes a real person. Both languages hold the same
employees, as an HR system would export them on AS_OF_DATE. The first company is one table, in which a leaver's row keeps the
values of their last day. The second is a roster with dated histories of pay, reviews, survey scores and overtime.
"""

import csv
import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path

BilingualText = tuple[str, str]  # English, Turkish
Cell = BilingualText | str | int | date | None
Row = dict[BilingualText, Cell]

HEADCOUNT = 1500
FOUNDING_YEAR = 2001
WINDOW_START = date(2020, 10, 1)  # the export omits earlier leavers
AS_OF_DATE = date(2025, 9, 30)
YEARLY_PAY_RISE = 0.18  # for everyone, each January
HISTORY_HEADCOUNT = 650  # keeps the second company's files under 1 MB
HISTORY_WINDOW_START = date(2021, 10, 1)

ID_HEADER: BilingualText = ("Employee ID", "Sicil")
TITLES: list[BilingualText] = [
    ("Assistant", "Uzman Yardımcısı"), ("Specialist", "Uzman"),
    ("Senior specialist", "Kıdemli Uzman"), ("Manager", "Müdür"), ("Director", "Direktör")]
EDUCATION_LEVELS: list[BilingualText] = [
    ("High school", "Lise"), ("Associate", "Ön Lisans"), ("Bachelor", "Lisans"),
    ("Master", "Yüksek Lisans"), ("Doctorate", "Doktora")]
RESIGNATION_REASONS: list[BilingualText] = [
    ("Better offer", "Daha iyi teklif"), ("Career change", "Kariyer değişikliği"), ("Moved away", "Taşınma"),
    ("Family reasons", "Ailevi nedenler")]
DISMISSAL: BilingualText = ("Dismissed", "İşveren feshi")
END_OF_CONTRACT: BilingualText = ("End of contract", "Sözleşme bitimi")
RETIREMENT: BilingualText = ("Retired", "Emeklilik")


@dataclass(frozen=True)
class Group:
    name: BilingualText
    weight: int
    log_hazard_ratio: float  # of resigning


CALL_CENTRE = Group(("Call centre", "Çağrı Merkezi"), 27, 0.8)
FUNCTIONS = [CALL_CENTRE, Group(("Technology", "Teknoloji"), 17, 0.1), Group(("Sales", "Satış"), 23, 0.45),
             Group(("Operations", "Operasyon"), 15, -0.4), Group(("Finance", "Finans"), 7, -0.7),
             Group(("Marketing", "Pazarlama"), 7, 0.0), Group(("Human resources", "İnsan Kaynakları"), 4, -0.4)]
ISTANBUL = Group(("İstanbul", "İstanbul"), 38, 0.2)
CITIES = [ISTANBUL] + [Group((name, name), weight, log_hazard_ratio) for name, weight, log_hazard_ratio in [
    ("Ankara", 20, 0.0), ("İzmir", 15, 0.1), ("Bursa", 11, -0.2), ("Antalya", 9, 0.3), ("Samsun", 7, -0.5)]]
ON_SITE = Group(("On site", "Ofis"), 55, 0.2)
WORK_MODELS = [ON_SITE, Group(("Hybrid", "Hibrit"), 33, -0.15), Group(("Remote", "Uzaktan"), 12, -0.35)]
RECRUITMENT_SOURCES = [Group(("Job board", "İlan sitesi"), 45, 0.1), Group(("Referral", "Çalışan önerisi"), 22, -0.55),
                       Group(("Agency", "Danışmanlık firması"), 18, 0.45), Group(("Campus", "Kampüs"), 15, -0.1)]


@dataclass
class Employee:
    number: int
    hire_date: date
    birth_date: date
    function: Group
    city: Group
    work_model: Group
    recruitment_source: Group
    commute_km: int
    seniority_offset: float  # in titles, relative to colleagues of the same tenure
    log_pay_ratio: float  # to the typical pay of the title
    engagement: float  # standard score
    log_hazard_offset: float = 0  # from the values that only histories record
    exit_date: date | None = None
    exit_reason: BilingualText | None = None


def round_and_clamp(value: float, low: int, high: int) -> int:
    return max(low, min(high, round(value)))


def count_years_between(start: date, end: date) -> float:
    return (end - start).days / 365.25


def choose_group(rng: random.Random, groups: list[Group]) -> Group:
    return rng.choices(groups, [group.weight for group in groups])[0]


def hire_employee(rng: random.Random, number: int, hire_date: date) -> Employee:
    city = choose_group(rng, CITIES)
    age = min(52, 21 + rng.gammavariate(2, 4))
    return Employee(
        number, hire_date, hire_date - timedelta(days=round(365.25 * age)), choose_group(rng, FUNCTIONS), city,
        choose_group(rng, WORK_MODELS), choose_group(rng, RECRUITMENT_SOURCES),
        commute_km=round_and_clamp(rng.gammavariate(2.5, 8 if city is ISTANBUL else 5), 1, 70),
        seniority_offset=rng.gauss((age - 27) / 14, 0.6), log_pay_ratio=rng.gauss(0, 0.1), engagement=rng.gauss(0, 1))


def compute_monthly_resignation_hazard(employee: Employee, day: date) -> float:
    groups = [employee.function, employee.city, employee.work_model, employee.recruitment_source]
    return 0.0042 * math.exp(
        sum(group.log_hazard_ratio for group in groups)
        + 1.3 * math.exp(-count_years_between(employee.hire_date, day) / 2.5)
        - 0.025 * (count_years_between(employee.birth_date, day) - 33)
        + (0.035 if employee.work_model is ON_SITE else 0.015) * (employee.commute_km - 15)
        - 2 * employee.log_pay_ratio - 0.25 * employee.engagement + employee.log_hazard_offset)


def draw_exit_reason(rng: random.Random, employee: Employee, day: date) -> BilingualText | None:
    if rng.random() < compute_monthly_resignation_hazard(employee, day):
        return rng.choices(RESIGNATION_REASONS, [5, 2, 1.5, 1.5])[0]
    if count_years_between(employee.birth_date, day) > 56 and rng.random() < 0.02:
        return RETIREMENT
    if count_years_between(employee.hire_date, day) < 2 and rng.random() < 0.002:
        return END_OF_CONTRACT
    return DISMISSAL if rng.random() < 0.0013 else None


def simulate_company(rng: random.Random, headcount: int,
                     record_month: Callable[[Employee, date], None] | None = None) -> list[Employee]:
    """Returns everyone who was ever hired, in order of hire date. Calls record_month for each active employee at each month end."""
    employees: list[Employee] = []
    active_employees: list[Employee] = []
    month_count = 12 * (AS_OF_DATE.year - FOUNDING_YEAR) + AS_OF_DATE.month
    month_starts = [date(FOUNDING_YEAR + index // 12, index % 12 + 1, 1) for index in range(month_count + 1)]
    for index, (month_start, next_month_start) in enumerate(zip(month_starts, month_starts[1:])):
        days = [month_start + timedelta(days=offset) for offset in range((next_month_start - month_start).days)]
        workdays = [day for day in days if day.weekday() < 5]
        for employee in active_employees:
            employee.exit_reason = draw_exit_reason(rng, employee, month_start)
            employee.exit_date = rng.choice(workdays) if employee.exit_reason else None
        active_employees = [employee for employee in active_employees if not employee.exit_date]
        target_headcount = round(headcount * math.sqrt((index + 1) / month_count))
        for hire_date in sorted(rng.choices(workdays, k=target_headcount - len(active_employees))):
            employees.append(hire_employee(rng, 10_001 + len(employees), hire_date))
            active_employees.append(employees[-1])
        if record_month:
            for employee in active_employees:
                record_month(employee, days[-1])
    employees[-1].hire_date = AS_OF_DATE  # the as-of date is inferred from the latest date in the file
    return employees


def compute_pay(employee: Employee, title: int, day: date) -> int:
    pay = 40_000 * 1.25**title * math.exp(employee.log_pay_ratio) * (1 + YEARLY_PAY_RISE) ** (day.year - AS_OF_DATE.year)
    return 50 * round(pay / 50)


def export_employee(rng: random.Random, employee: Employee) -> Row:
    last_day = employee.exit_date or AS_OF_DATE
    age = count_years_between(employee.birth_date, last_day)
    title = round_and_clamp(employee.seniority_offset + count_years_between(employee.hire_date, last_day) / 8, 0, 4)
    is_call_centre = employee.function is CALL_CENTRE
    return {
        ID_HEADER: f"S{employee.number}",
        ("Gender", "Cinsiyet"): ("Female", "Kadın") if rng.random() < 0.46 else ("Male", "Erkek"),
        ("Birth date", "Doğum Tarihi"): employee.birth_date,
        ("Marital status", "Medeni Hal"):
            ("Married", "Evli") if rng.random() < min(0.85, (age - 20) / 22) else ("Single", "Bekâr"),
        ("Education", "Öğrenim Durumu"):
            EDUCATION_LEVELS[round_and_clamp(rng.gauss(1.2 if is_call_centre else 2.1, 0.85), 0, 4)],
        ("Hire date", "İşe Giriş Tarihi"): employee.hire_date,
        ("Recruitment source", "İşe Alım Kaynağı"): employee.recruitment_source.name,
        ("Function", "Fonksiyon"): employee.function.name,
        ("City", "Lokasyon"): employee.city.name,
        ("Work model", "Çalışma Modeli"): employee.work_model.name,
        ("Commute (km)", "Eve Uzaklık (km)"): employee.commute_km if rng.random() > 0.02 else None,
        ("Title", "Unvan"): TITLES[title],
        ("Monthly salary", "Aylık Maaş"): compute_pay(employee, title, last_day),
        ("Engagement score", "Bağlılık Puanı"):
            round_and_clamp(rng.gauss(6.5 + 1.4 * employee.engagement, 0.8), 1, 10) if rng.random() > 0.04 else None,
        ("Performance rating", "Performans Notu"): round_and_clamp(rng.gauss(3.2, 0.9), 1, 5),
        ("Leave balance", "Kalan İzin"): 0 if employee.exit_date else round_and_clamp(rng.gammavariate(3, 4), 1, 45),
        ("Status", "Durum"): ("Left", "Pasif") if employee.exit_date else ("Active", "Aktif"),
        ("Exit date", "İşten Çıkış Tarihi"): employee.exit_date,
        ("Reason for leaving", "İşten Ayrılma Nedeni"): employee.exit_reason,
    }


@dataclass
class Career:
    title: int
    last_promotion_date: date  # the hire date until the first promotion
    workload: float  # standard score


@dataclass
class HistoryRecorder:
    """Advances the values that change during employment, and collects the rows of their histories."""

    rng: random.Random
    careers: dict[int, Career] = field(default_factory=dict)
    pay_rows: list[Row] = field(default_factory=list)
    review_rows: list[Row] = field(default_factory=list)
    survey_rows: list[Row] = field(default_factory=list)
    overtime_rows: list[Row] = field(default_factory=list)

    def record_pay(self, employee: Employee, day: date) -> None:
        title = self.careers[employee.number].title
        self.pay_rows.append({
            ID_HEADER: f"S{employee.number}", ("Effective date", "Geçerlilik Tarihi"): day, ("Grade", "Kademe"): title + 1,
            ("Monthly salary", "Aylık Maaş"): compute_pay(employee, title, day)})

    def record_month(self, employee: Employee, month_end: date) -> None:
        rng = self.rng
        if employee.number not in self.careers:
            self.careers[employee.number] = Career(
                round_and_clamp(employee.seniority_offset, 0, 4), employee.hire_date, rng.gauss(0, 1))
            self.record_pay(employee, employee.hire_date)
        elif month_end.month in (1, 7):
            self.review_pay(employee, month_end.replace(day=1))
        career = self.careers[employee.number]
        employee.engagement = 0.98 * employee.engagement + rng.gauss(0, 0.2)
        career.workload = 0.98 * career.workload + rng.gauss(0, 0.2)
        employee.log_hazard_offset = (-0.55 * employee.engagement - 3 * employee.log_pay_ratio + 0.45 * career.workload
                                      + 0.1 * min(5, count_years_between(career.last_promotion_date, month_end)) - 0.3)
        key: Row = {ID_HEADER: f"S{employee.number}"}
        if month_end >= HISTORY_WINDOW_START:
            self.overtime_rows.append(key | {
                ("Month", "Ay"): (f"{month_end:%Y-%m}", f"{month_end:%m.%Y}"),
                ("Overtime hours", "Fazla Mesai Saati"): round_and_clamp(rng.gauss(9 + 5 * career.workload, 3), 0, 45)})
        if month_end.month == 12:
            self.review_rows.append(key | {
                ("Review date", "Değerlendirme Tarihi"): month_end,
                ("Performance rating", "Performans Notu"): round_and_clamp(rng.gauss(3.2 + 0.2 * employee.engagement, 0.9), 1, 5)})
        if month_end.month in (3, 9) and rng.random() < 0.9:
            self.survey_rows.append(key | {
                ("Survey date", "Anket Tarihi"): month_end,
                ("Engagement score", "Bağlılık Puanı"): round_and_clamp(rng.gauss(6.5 + 1.4 * employee.engagement, 0.7), 1, 10)})

    def review_pay(self, employee: Employee, day: date) -> None:
        career = self.careers[employee.number]
        is_promoted = career.title < 4 and count_years_between(career.last_promotion_date, day) > 2 and self.rng.random() < 0.08
        if is_promoted:
            career.title += 1
            career.last_promotion_date = day
        if is_promoted or day.month == 1:
            employee.log_pay_ratio = 0.95 * employee.log_pay_ratio + self.rng.gauss(0, 0.03)
            self.record_pay(employee, day)


def export_company_with_histories(rng: random.Random) -> dict[BilingualText, list[Row]]:
    """Returns the rows of each table, by file name. Pay, reviews and surveys start in the year before the first exit."""
    recorder = HistoryRecorder(rng)
    roster = [export_employee(rng, employee) for employee in simulate_company(rng, HISTORY_HEADCOUNT, recorder.record_month)
              if (employee.exit_date or AS_OF_DATE) >= HISTORY_WINDOW_START]
    exported_ids = {row[ID_HEADER] for row in roster}
    first_date = date(HISTORY_WINDOW_START.year - 1, 12, 1)

    def select_exported_rows(rows: list[Row]) -> list[Row]:
        return [row for row in rows if row[ID_HEADER] in exported_ids
                and all(cell >= first_date for cell in row.values() if isinstance(cell, date))]

    time_varying_names = {"Title", "Monthly salary", "Engagement score", "Performance rating", "Leave balance"}
    return {
        ("staff.csv", "personel.csv"):
            [{header: cell for header, cell in row.items() if header[0] not in time_varying_names} for row in roster],
        ("pay.csv", "ucret.csv"): select_exported_rows(recorder.pay_rows),
        ("reviews.csv", "performans.csv"): select_exported_rows(recorder.review_rows),
        ("survey.csv", "anket.csv"): select_exported_rows(recorder.survey_rows),
        ("overtime.csv", "fazla-mesai.csv"): select_exported_rows(recorder.overtime_rows),
    }


def format_cell(cell: Cell, is_turkish: bool) -> str:
    if cell is None:
        return ""
    if isinstance(cell, tuple):
        return cell[is_turkish]
    return cell.strftime("%d.%m.%Y") if is_turkish and isinstance(cell, date) else str(cell)


def write_table(path: Path, rows: list[Row], is_turkish: bool) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=";" if is_turkish else ",", lineterminator="\n")
        writer.writerow(format_cell(header, is_turkish) for header in rows[0])
        writer.writerows([format_cell(cell, is_turkish) for cell in row.values()] for row in rows)


def main() -> None:
    rng = random.Random(2022)
    rows = [export_employee(rng, employee) for employee in simulate_company(rng, HEADCOUNT)
            if (employee.exit_date or AS_OF_DATE) >= WINDOW_START]
    rows[411]["Birth date", "Doğum Tarihi"] = date(1908, 4, 17)  # an implausible value, for the data checks to detect

    output_directory = Path(__file__).resolve().parent.parent / "resources" / "sample"
    history_tables = export_company_with_histories(random.Random(2025))
    for name, directory_name, is_turkish in [("synthetic-sample.csv", "histories", False), ("sentetik-ornek.csv", "gecmis", True)]:
        write_table(output_directory / name, rows, is_turkish)
        for file_names, table_rows in history_tables.items():
            write_table(output_directory / directory_name / file_names[is_turkish], table_rows, is_turkish)


if __name__ == "__main__":
    main()
