name: sova
stars: 3
source: model-written
licence: MIT
entries:
  - kalous
  - kalous pustovka
  - kalous ušatý
  - ketupa
  - ketupa malajská
  - kulíšek
  - kulíšek nejmenší
  - pustovka
  - puštík
  - puštík bělavý
  - puštík bradatý
  - puštík obecný
  - puštík vousatý
  - sněžná sova
  - sova | sovička
  - sova pálená
  - sovice
  - sovice krahujová
  - sovice sněžná
  - sovice sněžní
  - sovka
  - sýc
  - sýc rousný
  - sýček
  - sýček králičí
  - sýček obecný
  - výr
  - výr africký
  - výr bledý
  - výr velký
  - výr virginský
  - výreček
  - výreček malý
