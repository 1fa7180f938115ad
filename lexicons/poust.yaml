name: poušť
stars: 3
source: model-written
licence: MIT
entries:
  - Arabská poušť
  - Atacama [atakama]
  - Bílá poušť
  - Čivavská poušť
  - Danakilská poušť
  - Dašt-e Kavír
  - Gibsonova poušť
  - Gobi
  - Judská poušť
  - Kalahari
  - Karakum
  - Kyzylkum
  - Libyjská poušť
  - Lút
  - Mohavská poušť | Mojave [mohave]
  - Nafúd
  - Namib | Namibská poušť
  - Negev | Negevská poušť
  - Núbijská poušť
  - Ordos
  - Patagonská poušť
  - Rub al-Chálí
  - Sahara
  - Simpsonova poušť
  - Sinajská poušť
  - Sonorská poušť | Sonora
  - Syrská poušť
  - Tabernas
  - Taklamakan
  - Ténéré
  - Thár
  - Velká písečná poušť
  - Velká Viktoriina poušť
