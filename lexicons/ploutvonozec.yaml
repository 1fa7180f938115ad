name: ploutvonožec
stars: 3
source: model-written
licence: MIT
entries:
  - čepcol
  - čepcol hřebenatý
  - lachtan | mořský lev
  - lachtan antarktický
  - lachtan hřivnatý
  - lachtan jihoafrický
  - lachtan kalifornský
  - lachtan medvědí
  - lachtan novozélandský
  - lachtan tmavý
  - lachtan ušatý
  - lvoun
  - mrož
  - mrož lední
  - rypouš
  - rypouš severní
  - rypouš sloní | mořský slon
  - tuleň
  - tuleň bajkalský
  - tuleň grónský
  - tuleň havajský
  - tuleň kaspický
  - tuleň krabožravý
  - tuleň kroužkovaný
  - tuleň kuželozubý
  - tuleň leopardí
  - tuleň obecný
  - tuleň pruhovaný
  - tuleň Rossův
  - tuleň středomořský
  - tuleň vousatý
  - tuleň Weddellův
