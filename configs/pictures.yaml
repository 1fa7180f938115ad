# A picture for each field, for those who cannot read. A category that is not here gets that of the
# longest part of its name that is: "mořská ryba" and "ryba anglicky" show a ryba.
africké zvíře: 🦒
africký stát: 🌍
akvarijní ryba: 🐠
alkoholický nápoj: 🍷
antický bůh: 🔱
architekt: 📐
asijský stát: 🌏
astronomický pojem: 🔭
atlet: 🏃
barva: 🎨
básník: 🪶
bezobratlý živočich: 🐌
biblická postava: 📜
bílá věc: ⚪
bitva: ⚔️
brouk: 🐞
bylinka: 🌿
část auta: 🚗🔧
část domu: 🚪
část rostliny: 🍃
část těla: 🖐️
červená věc: 🔴
hora: ⛰️
řeka: 🏞️
město: 🏙️
české město: 🏘️
příjmení: 📇
panovník: 👑
cestovatel: 🧭
chemická látka: 🧪
chemický prvek: ⚛️
citoslovce: 💥
co létá: 🎈
dávný národ nebo kmen: 🏹
dinosaurus: 🦕
domácí zvíře: 🐄
dopravní prostředek: 🚌
dramatik: 🎭
dravec: 🦅
ekonomický pojem: 📈
elektrický spotřebič: 🔌
hlavní město: 🏙️⭐
evropský stát: 🌍🚩
film: 🎬
filozof: 🤔
firma: 🏭
fotbalista: ⚽
fyzikální pojem: 🧲
herec: 🎭
historický pojem: ⏳
hlodavec: 🐭
hmyz: 🐝
hodnost nebo titul: 🎖️
hokejista: 🏒
houba: 🍄
hra: 🎲
hračka: 🧸
hrad: 🏰
hudební nástroj: 🎺
hudební pojem: 🎼
hudební skladatel: 🎹
hudební skupina: 🎸
italské město: 🍕
jazyk: 🗣️
jednotka: 📏
jezero: 🛶
jídlo: 🍲
keř: 🌿🌳
kniha: 📖
koníček: 🧶
kopytník: 🐎
korýš: 🦀
kost: 🦴
křestní jméno: 👧👦
kulatá věc: 🔵
květina: 🌷
kytovec: 🐳
lékařský pojem: 🩺
lesní zvíře: 🦊
lidská vlastnost: 😇
postava: 🦸
lyžař: ⛷️
malíř: 🖌️
maso: 🍖
matematický pojem: ➗
materiál: 🧱
měkkýš: 🐚
měna: 💰
město v USA: 🗽
místo v přírodě: 🏕️
místo ve městě: 🏙️
mládě: 🐣
mléčný výrobek: 🧀
moderátor: 🎙️
moře: 🌊
mořský živočich: 🐙
motoristický závodník: 🏎️
motýl: 🦋
mužské jméno: 👦
náboženský pojem: 🙏
nábytek: 🛋️
nádoba nebo obal: 📦
nadpřirozená bytost: 👻
nápoj: 🥤
nářadí: 🔨
národ: 👥
nemoc: 🤒
nerost: 💎
obchod: 🛒
oblečení: 👕
obojživelník: 🐸
obuv: 👟
osobnost: 🎩
osobnost starověku: 🏺
osobnost středověku: 🛡️
ostrov: 🏝️
ovoce: 🍎
panovnický nebo šlechtický rod: ⚜️
papoušek: 🦜
pavoukovec: 🕷️
pečivo: 🍞
planeta: 🪐
plaz: 🐍
kočky: 🐈
psa: 🐕
ploutvonožec: 🦭
počasí: ⛅
pocit: 😊
počítačový pojem: 💻
podnikatel: 💼
pohádková postava: 🧚
pohoří: 🏔️
pojem z češtiny: ✍️
pokojová rostlina: 🪴
pokrývka hlavy: 🧢
politik: 🗳️
poloostrov: 🏖️
postava z mytologie: 🐉
poušť: 🏜️
povolání: 👷
právní pojem: ⚖️
prezident: 🤵
příbuzný: 👪
přídavné jméno: 🔤
primát: 🐒
pták: 🐦
režisér: 🎥
římský císař: 🏛️
rostlina: 🌱
ryba: 🐟
rybník: 🎣
savec: 🐘
šelma: 🐅
seriál: 📺
sladké pečivo: 🧁
sladkost: 🍬
sloveso: 🤸
sochař: 🗿
sopka: 🌋
sova: 🦉
šperk: 💍
spisovatel: 📚
sport: ⚽
sportovec: 🏅
sportovní pojem: 🏁
sportovní potřeba: 🏓
staré řemeslo: ⚒️
starověké město: 🏛️
stát: 🚩
stát Ameriky: 🌎
stát USA: 🤠
stavba: 🏗️
stroj: ⚙️
strom: 🌳
světec: 😇
tanec: 💃
tenista: 🎾
údaj o čase: ⏰
umělecký sloh nebo směr: 🖼️
vačnatec: 🦘
vánoční věc: 🎄
věc na hřišti: 🪁
věc na zahradě: 🌻
věc v domě: 🏠
věc v koupelně: 🛁
věc v kuchyni: 🍳
věc ve škole: 🎒
věda: 🔬
vědec: 🔬
vesmírné těleso: ☄️
vnitřní orgán: 🫀
vodní pták: 🦆
vojenský pojem: 🪖
vojevůdce: 🏇
vynálezce: 💡
výtvarný pojem: 🖼️
zaniklý stát: 🏚️
zbraň: 🗡️
zelená věc: 🟢
zelenina: 🥕
zeměpisný pojem: 🗺️
ženské jméno: 👧
zimní věc: ⛄
značka auta: 🚗
zpěvák: 🎤
zpěvný pták: 🐦🎵
zvíře: 🐾
zvířata: 🐾
zvuk: 🔔
ulice: 🛣️
památka: 🏛️
slavný rodák: 🌟
zastávka: 🚏
sousední obec: 🏘️
kopec: ⛰️
hospoda: 🍽️
jméno: 📛
socha: 🗿
škola: 🏫
čtvrť nebo část města: 🏢
co tu mám rád: ❤️
voda: 💧
výlet: 🥾
spolek: 🤝
náměstí: ⛲
kavárna: ☕
co nám tu chybí: 🔍
akce: 🎪
kostel: ⛪
co rád jí: 😋
čeho se bojí: 😱
kamarád: 🤝
co nosí na sobě: 👕
kde jsme spolu byli: 📸
co ho rozčílí: 😠
o čem sní: 💭
dárek: 🎁
jak mu říkám: 💬
co mu jde: 👍
zlozvyk: 🙈
čím chtěl být: 🚀
koho rád poslouchá: 🎧
co má v tašce: 👜
kam chce cestovat: ✈️
jméno z jeho rodiny: 👪
co ho rozesměje: 😂
vzpomínka z jeho dětství: 🧸
pití: 🥤
co mu nechutná: 🤢
domácí práce: 🧹
